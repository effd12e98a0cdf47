import { isValidDid, isValidHandle, isValidRecordKey } from '@atproto/syntax'

export interface PostAddress {
  /** The author's DID, or a handle in lower case. */
  actor: string
  rkey: string
}

const AT_URI = /^at:\/\/([^/]+)\/app\.bsky\.feed\.post\/([^/?#]+)\/?$/
/** The tail allows for a post's sub-pages, such as `/liked-by`, and for tracking parameters. */
const WEB_URL = /^(?:https?:\/\/)?(?:[\w-]+\.)?bsky\.app\/profile\/@?([^/]+)\/post\/([^/?#]+)(?:[/?#].*)?$/i

/** Reads a post's bsky.app URL or at:// URI. */
export function parsePostUrl(input: string): PostAddress | undefined {
  const [, written, rkey] = AT_URI.exec(input.trim()) ?? WEB_URL.exec(input.trim()) ?? []
  if (!written || !rkey || !isValidRecordKey(rkey)) return undefined
  // Some apps escape a DID's colons. Within a plain did:web, %3A stands before a port and must stay.
  const actor = /^did%3A/i.test(written) ? written.replace(/%3A/gi, ':').replaceAll('%25', '%') : written
  if (isValidDid(actor)) return { actor, rkey }
  return isValidHandle(actor) ? { actor: actor.toLowerCase(), rkey } : undefined
}
