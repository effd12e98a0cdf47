import type { Context } from '@/lib/context'
import { SECOND } from '@/lib/core/durations'
import { isTrustedHost } from '@/lib/net/addresses'

/** nodemailer's own are up to ten minutes, for which one silent server would hold up every alert. */
const TIMEOUTS = ['connectionTimeout', 'greetingTimeout', 'socketTimeout']
const TIMEOUT_MS = 20 * SECOND

export async function sendMail(
  { config, log }: Context,
  message: { to: string[]; subject: string; text: string },
): Promise<void> {
  // Given a URL, nodemailer reads all its options from there.
  const url = new URL(config.smtpUrl ?? '')
  for (const name of TIMEOUTS) url.searchParams.set(name, String(TIMEOUT_MS))
  // Left to itself it sends the password in clear to a server that offers no STARTTLS.
  if (url.password && !isTrustedHost(url, new Set(config.trustedHosts)))
    url.searchParams.set('requireTLS', 'true')
  // In the bundle, a CommonJS package that is loaded late has only its default export.
  const { default: nodemailer } = await import('nodemailer')
  const { rejected } = await nodemailer.createTransport(url.href).sendMail({
    ...message,
    from: config.mailFrom ?? { name: 'Tidings', address: defaultSender(url) },
    // Keeps out-of-office replies away.
    headers: { 'Auto-Submitted': 'auto-generated' },
  })
  if (rejected.length > 0) log.warn({ rejected }, 'The mail server refused some recipients of an alert')
}

/** Most mail services accept only the address that signed in. */
function defaultSender({ username }: URL): string {
  const user = decodeURIComponent(username)
  return user.includes('@') ? user : 'tidings@localhost'
}
