import { type ChildProcess, fork } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import type { ServerEnvironment } from '@atproto/pds'
import { endProcess, firstMessage } from '../child'
import { LOOPBACK } from '../loopback'
import { makeScratchFolder, removeFolder } from '../scratch'

export const PDS_JWT_SECRET = 'a secret of the local PDS'

export interface PdsSettings extends ServerEnvironment {
  /** That of a TLS front, from which the PDS can then fetch. */
  trustedCertificate?: string
}

export interface Pds {
  dataDirectory: string
  /** Reaches the PDS without passing the fault proxy. */
  directUrl: string
  /** Kills it as a power cut would, and starts it again on the same data. */
  restart(): Promise<void>
  stop(): Promise<void>
}

/** `settings.port` is the one that its DID documents name. It listens on `listenPort`. */
export async function startPds(listenPort: number, settings: PdsSettings): Promise<Pds> {
  const dataDirectory = makeScratchFolder('pds')
  const environment: PdsSettings = {
    devMode: true,
    hostname: 'localhost',
    dataDirectory,
    blobstoreDiskLocation: join(dataDirectory, 'blobs'),
    blobstoreDiskTmpLocation: join(dataDirectory, 'uploads'),
    blobUploadLimit: 300_000_000,
    plcRotationKeyK256PrivateKeyHex: randomBytes(32).toString('hex'),
    jwtSecret: PDS_JWT_SECRET,
    dpopSecret: randomBytes(32).toString('hex'),
    adminPassword: randomBytes(16).toString('hex'),
    inviteRequired: false,
    serviceHandleDomains: ['.test'],
    crawlers: [],
    ...settings,
  }
  let child = await launch(listenPort, environment)
  return {
    dataDirectory,
    directUrl: `http://${LOOPBACK}:${listenPort}`,
    async restart() {
      await endProcess(child, 'SIGKILL')
      child = await launch(listenPort, environment)
    },
    async stop() {
      await endProcess(child, 'SIGKILL')
      removeFolder(dataDirectory)
    },
  }
}

async function launch(
  listenPort: number,
  { trustedCertificate, ...environment }: PdsSettings,
): Promise<ChildProcess> {
  const child = fork(join(import.meta.dirname, 'pds-process.ts'), {
    execArgv: ['--no-warnings'],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    env: {
      NODE_ENV: 'production',
      NODE_COMPILE_CACHE: join(import.meta.dirname, '../../../node_modules/.cache/pds'),
      PDS_ENVIRONMENT: JSON.stringify(environment),
      PDS_LISTEN_PORT: String(listenPort),
      PDS_TRUSTED_CERTIFICATE: trustedCertificate,
    },
  })
  await firstMessage(child)
  child.unref()
  child.channel?.unref()
  return child
}
