// Runs Bluesky's own AppView with a PDS that feeds it. Node runs this file as it is, so it imports nothing of the project.
import { Server } from 'node:net'
import { mockNetworkUtilities, TestBsky, TestBsync, TestPds, TestPlc } from '@atproto/dev-env'

const { dbUrl, pdsPort, folder } = JSON.parse(process.env.APPVIEW_SETTINGS ?? '')

// These servers take no host, and would listen on every interface.
const listen = Server.prototype.listen
Server.prototype.listen = function (this: Server, where: unknown, ...rest: unknown[]): Server {
  const options = typeof where === 'object' ? where : { port: where }
  const onListening = rest.find((argument) => typeof argument === 'function') as () => void
  return Reflect.apply(listen, this, [{ ...options, host: '127.0.0.1' }, onListening])
} as typeof listen

const plc = await TestPlc.create({})
const bsync = await TestBsync.create({ apiKeys: ['bsync-api-key'], dbUrl })
const appView = await TestBsky.create({
  plcUrl: plc.url,
  pdsPort,
  bsyncUrl: bsync.url,
  repoProvider: `ws://localhost:${pdsPort}`,
  dbPostgresUrl: dbUrl,
  dbPostgresSchema: 'appview',
  redisHost: '',
})
const pds = await TestPds.create({
  port: pdsPort,
  didPlcUrl: plc.url,
  dataDirectory: folder,
  blobstoreDiskLocation: `${folder}/blobs`,
  bskyAppViewUrl: appView.url,
  bskyAppViewDid: appView.serverDid,
})
mockNetworkUtilities(pds, appView)

process.once('disconnect', () => process.exit())
process.send?.({ plcUrl: plc.url, pdsUrl: pds.url, appViewUrl: appView.url })
