import { lookup } from 'node:dns'
import type { LookupFunction } from 'node:net'
import { Problem } from '@/lib/contract/problems'
import { addressLiteral, isPublicAddress, isTrustedHost } from './addresses'

function refusal(host: string, reason: string): Problem {
  return new Problem(
    'address_refused',
    `${host} ${reason}. To allow it, add it to the server's TRUSTED_HOSTS setting.`,
  )
}

/** What the URL alone shows. An IP literal must be checked here, since it is never looked up. */
export function assertPublicUrl(url: URL): void {
  const literal = addressLiteral(url)
  if (literal && !isPublicAddress(literal)) throw refusal(url.host, 'is a private address')
  if (url.protocol !== 'https:') throw refusal(url.host, 'was asked for over plain HTTP, not HTTPS')
}

/** The socket connects to the very addresses checked here, so a name cannot change its answer in between. */
export const publicLookup: LookupFunction = (hostname, options, callback): void => {
  lookup(hostname, { ...options, all: true }, (error, addresses) => {
    if (error) return callback(error, [])
    if (addresses.every(({ address }) => isPublicAddress(address))) return callback(null, addresses)
    callback(refusal(hostname, 'leads to a private address'), [])
  })
}

/** Refuses what the guarded fetch would refuse today, and sends nothing. A name that does not resolve passes. */
export async function assertFetchable(address: string, trustedHosts: string[]): Promise<void> {
  const url = new URL(address)
  if (isTrustedHost(url, new Set(trustedHosts))) return
  assertPublicUrl(url)
  const error = await new Promise((resolve) => publicLookup(url.hostname, {}, resolve))
  if (error instanceof Problem) throw error
}
