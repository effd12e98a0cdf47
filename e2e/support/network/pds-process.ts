// Runs Bluesky's own PDS. Node runs this file as it is, so it imports nothing of the project.
import dns from 'node:dns'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import type { AddressInfo, LookupFunction } from 'node:net'
import { setDefaultCACertificates } from 'node:tls'
import { PDS } from '@atproto/pds'

const environment = JSON.parse(process.env.PDS_ENVIRONMENT ?? '')
const pds = await PDS.fromEnv(environment)

// It would look up handles that are not its own in the public DNS.
pds.ctx.idResolver.handle.resolve = async () => undefined

// It reads an OAuth client's metadata from the client's own address, which is on loopback whatever its name.
if (process.env.PDS_TRUSTED_CERTIFICATE) {
  setDefaultCACertificates([process.env.PDS_TRUSTED_CERTIFICATE])
  const { lookup } = dns
  const toLoopback: LookupFunction = (_name, options, found) => lookup('127.0.0.1', options, found)
  Object.assign(dns, { lookup: toLoopback })
}

// `pds.start()` would listen on every interface, at the port that the fault proxy holds.
await pds.ctx.sequencer.start()
const server = pds.app.listen(Number(process.env.PDS_LISTEN_PORT), '127.0.0.1')
server.keepAliveTimeout = 0
await once(server, 'listening')

process.once('disconnect', () => {
  rmSync(environment.dataDirectory, { recursive: true, force: true, maxRetries: 3 })
  process.exit()
})
// Ctrl-C reaches the whole process group. The parent decides when this one ends.
process.on('SIGINT', () => {})
process.send?.(server.address() as AddressInfo)
