import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'
import { LOOPBACK } from './loopback'

interface Mail {
  to: string[]
  headers: string
  body: string
}

interface Mailbox {
  /** With its user and password. */
  url: string
  mailTo(address: string): Mail[]
  /** Addresses for which the server says to try later, with how often it has. */
  deferred: Map<string, number>
  close(): Promise<void>
}

/** A real SMTP server on loopback, which wants a login. */
export async function startMailbox(): Promise<Mailbox> {
  const received: Mail[] = []
  const deferred = new Map<string, number>()
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      done(password === 'p@ss' ? null : new Error('Wrong password'), { user: username }),
    async onData(stream, { envelope }, done) {
      const [headers = '', ...body] = (await text(stream)).split('\r\n\r\n')
      const to = envelope.rcptTo.map(({ address }) => address)
      const busy = to.find((address) => deferred.has(address))
      if (busy) {
        deferred.set(busy, (deferred.get(busy) ?? 0) + 1)
        return done(Object.assign(new Error('Try later'), { responseCode: 451 }))
      }
      received.push({
        to,
        headers: headers.replaceAll('\r\n ', ' '),
        body: fromQuotedPrintable(body.join('\n\n')),
      })
      done()
    },
  })
  const listener = server.listen(0, LOOPBACK)
  await once(listener, 'listening')
  return {
    url: `smtp://tidings%40example.com:p%40ss@${LOOPBACK}:${(listener.address() as AddressInfo).port}`,
    mailTo: (address) => received.filter(({ to }) => to.includes(address)),
    deferred,
    close: () => new Promise((resolve) => server.close(resolve)),
  }
}

function fromQuotedPrintable(body: string): string {
  return body
    .replaceAll('=\r\n', '')
    .replace(/(=[0-9A-F]{2})+/g, (bytes) => Buffer.from(bytes.replaceAll('=', ''), 'hex').toString())
}
