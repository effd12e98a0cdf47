import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { AwsClient } from 'aws4fetch'
import type { S3Config } from '@/lib/config'
import { endProcess } from '../support/child'
import { eventually } from '../support/eventually'
import { freePort, LOOPBACK } from '../support/loopback'
import { makeScratchFolder, removeFolder } from '../support/scratch'

/** SeaweedFS's `weed`, from PATH, with one empty bucket that needs a signature. */
export async function startSeaweedFs(): Promise<{ s3: S3Config; stop(): Promise<void> }> {
  const folder = makeScratchFolder('s3')
  const keys = { accessKeyId: 'tests', secretAccessKey: 'the-secret-of-tests' }
  const credentials = [{ accessKey: keys.accessKeyId, secretKey: keys.secretAccessKey }]
  const identities = [{ name: 'tests', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }]
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }))

  const options: Record<string, string | number> = {
    dir: folder,
    ip: LOOPBACK,
    'ip.bind': LOOPBACK,
    'master.telemetry': 'false',
    'master.volumeSizeLimitMB': 64,
    'volume.max': 32,
    's3.config': join(folder, 's3.json'),
    's3.port.iceberg': 0,
  }
  for (const part of ['master', 'volume', 'filer', 's3']) {
    options[`${part}.port`] = await freePort()
    options[`${part}.port.grpc`] = await freePort()
  }
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`)
  const child = spawn('weed', ['server', '-s3', ...flags], { cwd: folder, stdio: 'ignore' })
  await once(child, 'spawn')

  const s3 = {
    ...keys,
    endpoint: `http://${LOOPBACK}:${options['s3.port']}`,
    bucket: 'media',
    region: 'us-east-1',
  }
  const signer = new AwsClient({ ...s3, service: 's3', retries: 0 })
  async function stop(): Promise<void> {
    await endProcess(child, 'SIGKILL')
    removeFolder(folder)
  }
  await eventually(async () => (await signer.fetch(`${s3.endpoint}/${s3.bucket}`, { method: 'PUT' })).ok, {
    timeoutMs: 90_000,
  }).catch(async (error) => {
    await stop()
    throw error
  })
  return { s3, stop }
}
