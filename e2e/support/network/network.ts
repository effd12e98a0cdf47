import { randomBytes } from 'node:crypto'
import { Database, PlcServer } from '@did-plc/server'
import { freePort, LOOPBACK, serve } from '../loopback'
import { createPdsAccount, type PdsAccount } from './account'
import { type Pds, type PdsSettings, startPds } from './pds'
import { type FaultProxy, startProxy } from './proxy'
import { startVideoService, type VideoService } from './video-service'

/** A Bluesky of our own, all on loopback: the real directory and the real PDS, behind a fault proxy. */
export interface Network {
  /** The PDS as its accounts' DID documents name it, which is the proxy. */
  pdsUrl: string
  plcUrl: string
  pds: Pds
  proxy: FaultProxy
  video: VideoService
  /** The settings that point a Tidings at this network and nowhere else. */
  env: Record<string, string>
  /** `bakery` gives `bakery.test`. Without a name, the handle is random. */
  createAccount(name?: string): Promise<PdsAccount>
  stop(): Promise<void>
}

/** Give `didPlcUrl` to join the directory of another network. */
export async function startNetwork(settings: PdsSettings = {}): Promise<Network> {
  const plc = await serve(PlcServer.create({ db: Database.mock() }).app)
  // The PDS takes no IP address for its directory.
  const plcUrl = settings.didPlcUrl ?? `http://localhost:${plc.port}`
  const pdsPort = await freePort()
  const proxy = await startProxy(`http://${LOOPBACK}:${pdsPort}`)
  const pds = await startPds(pdsPort, { ...settings, port: proxy.port, didPlcUrl: plcUrl })
  const video = await startVideoService(pds.directUrl)
  const pdsUrl = `http://localhost:${proxy.port}`
  return {
    pdsUrl,
    plcUrl,
    pds,
    proxy,
    video,
    env: {
      BLUESKY_SERVICE: pdsUrl,
      PLC_URL: plcUrl,
      VIDEO_SERVICE_URL: video.url,
      TRUSTED_HOSTS: `localhost,${LOOPBACK}`,
    },
    createAccount: (name = `a${randomBytes(5).toString('hex')}`) =>
      createPdsAccount(pds.directUrl, `${name}.test`),
    async stop() {
      await Promise.all([proxy.close(), pds.stop(), plc.close(), video.close()])
    },
  }
}

let shared: Promise<Network> | undefined

/** One network for all the test files that a process runs. It ends with the process. */
export function sharedNetwork(): Promise<Network> {
  shared ??= startNetwork()
  return shared
}
