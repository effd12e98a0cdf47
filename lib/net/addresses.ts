import ipaddr from 'ipaddr.js'

const NAT64_PREFIX = ipaddr.IPv6.parseCIDR('64:ff9b::/96')
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3')

/** Whether an IP address is on the public internet. An IPv4 address inside an IPv6 one is judged as itself. */
export function isPublicAddress(address: string): boolean {
  const ip = ipaddr.process(address)
  if (ip instanceof ipaddr.IPv4) return ip.range() === 'unicast'
  if (ip.match(NAT64_PREFIX)) return isPublicAddress(ip.toByteArray().slice(-4).join('.'))
  return ip.match(GLOBAL_UNICAST) && ip.range() === 'unicast'
}

/** An entry is a host, which covers all its ports, or `host:port`. */
export function isTrustedHost(url: URL, trustedHosts: ReadonlySet<string>): boolean {
  const port = url.port || (url.protocol === 'https:' ? '443' : '80')
  return trustedHosts.has(url.hostname) || trustedHosts.has(`${url.hostname}:${port}`)
}

/** The URL's host as an IP address, if it is one. `URL` has already turned every IPv4 spelling into the dotted one. */
export function addressLiteral(url: URL): string | undefined {
  const host = url.hostname.replace(/^\[|\]$/g, '')
  return ipaddr.isValid(host) ? host : undefined
}
