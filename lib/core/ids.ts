export type IdPrefix =
  | 'acc' // account
  | 'dlv' // webhook delivery
  | 'drf' // draft
  | 'evt' // event
  | 'flw' // follow-up
  | 'imp' // import
  | 'inv' // invitation
  | 'key' // API key
  | 'lgn' // a user's login
  | 'med' // media
  | 'post'
  | 'prj' // project
  | 'req' // request
  | 'ser' // series
  | 'tgt' // target
  | 'usr' // user
  | 'whk' // webhook

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'

/** The time comes first so that new rows land together at the end of an index. 80 random bits follow. */
export function newId(prefix: IdPrefix): string {
  const time = Date.now().toString(36).padStart(9, '0')
  const random = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => ALPHABET[byte % 32])
  return `${prefix}_${time}${random.join('')}`
}
