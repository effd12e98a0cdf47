import { isLoopback } from '@/lib/bluesky/oauth/client-metadata'
import { invalid } from '@/lib/contract/problems'

const DEFAULT_RETURN_PATH = '/settings/accounts'

/** The callback redirects here, so it must be this server. On loopback that has several names. */
export function checkReturnUrl(publicUrl: string, returnUrl = DEFAULT_RETURN_PATH): string {
  const own = new URL(publicUrl)
  const url = URL.parse(returnUrl, own)
  const sameHost =
    url && (url.host === own.host || (isLoopback(url) && isLoopback(own) && url.port === own.port))
  if (sameHost && url.protocol === own.protocol) return url.href
  throw invalid([
    { path: 'returnUrl', message: `Use a path on this server, or a URL that begins with ${publicUrl}.` },
  ])
}
