export const HOME_PATH = '/queue'

/** A layout cannot see the address that was asked for, so the proxy passes it in this header. */
export const REQUESTED_PATH_HEADER = 'Tidings-Requested-Path'

export function signInPath(next: string): string {
  return `/sign-in?${new URLSearchParams({ next })}`
}

/** Where to go after signing in: a page of this server, whatever the link asked for. */
export function destinationOf(next: string | null, origin: string): string {
  const url = URL.parse(next ?? HOME_PATH, origin)
  return url?.origin === origin && origin.startsWith(url.protocol) ? url.href : origin + HOME_PATH
}
