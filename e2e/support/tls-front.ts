import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { type AddressInfo, connect } from 'node:net'
import { pipeline } from 'node:stream'
import { createServer } from 'node:tls'
import { LOOPBACK } from './loopback'

/** Reserved, so no DNS knows it. A PDS refuses the better-known reserved names as a client's. */
export const FRONT_HOST = 'tidings.alt'

interface TlsFront {
  url: string
  /** Its own signature is the only one that it has. */
  certificate: string
  close(): void
}

/** What a reverse proxy does for a server on this port: HTTPS at a name that looks public, here on loopback. */
export async function startTlsFront(port: number): Promise<TlsFront> {
  const request = `req -x509 -newkey rsa:2048 -noenc -keyout - -days 1 -subj /CN=${FRONT_HOST}`
  const pem = execFileSync(
    'openssl',
    [...request.split(' '), '-addext', `subjectAltName=DNS:${FRONT_HOST}`],
    {
      encoding: 'utf8',
      stdio: 'pipe',
    },
  )
  const server = createServer({ key: pem, cert: pem }, (socket) => {
    pipeline(socket, connect(port, LOOPBACK), socket, () => {})
  })
  await once(server.listen(0, LOOPBACK).unref(), 'listening')
  return {
    url: `https://${FRONT_HOST}:${(server.address() as AddressInfo).port}`,
    certificate: pem.slice(pem.indexOf('-----BEGIN CERTIFICATE')),
    close: () => void server.close(),
  }
}
