import { createHash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createReadStream, createWriteStream } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { request as httpRequest, type IncomingMessage } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { decodeJwt } from 'jose/jwt/decode'
import { type LocalServer, serve } from '../loopback'

/** How the stand-in treats one account. */
interface VideoBehaviour {
  /** Processing takes until this resolves. */
  processing?: Promise<unknown>
  /** A job's `failureCode`. */
  failWith?: string
  emailUnconfirmed?: boolean
  /** The next upload starts its job, but is never answered. */
  loseReply?: boolean
}

export interface VideoService extends LocalServer {
  behave(account: { did: string }, behaviour: VideoBehaviour): void
  /** The status that each of the account's uploads was, or would have been, answered with. */
  uploadsOf(account: { did: string }): number[]
}

interface Job {
  jobId: string
  did: string
  state: string
  [field: string]: unknown
}

type Answer = [status: number, body: object] | 'lost'

/** As far as a PDS can tell, which goes by the brand. */
async function convertToMp4(path: string): Promise<void> {
  await using file = await open(path, 'r+')
  await file.write('isom', 8)
}

/**
 * A stand-in for Bluesky's video service, which does not run locally. It transcodes nothing, but like the real one
 * it uploads to the PDS with the caller's service token, which the PDS verifies, and takes each file once.
 */
export async function startVideoService(pdsUrl: string): Promise<VideoService> {
  const behaviours = new Map<string, VideoBehaviour>()
  const jobsByContent = new Map<string, Job>()
  const uploads: { did: string; status: number }[] = []

  async function uploadToPds(path: string, authorization: string): Promise<{ blob?: object }> {
    const headers = { authorization, 'content-type': 'video/mp4' }
    const upload = httpRequest(`${pdsUrl}/xrpc/com.atproto.repo.uploadBlob`, { method: 'POST', headers })
    // A refusal comes before the whole file has been sent.
    pipeline(createReadStream(path), upload).catch(() => {})
    const [answer] = await once(upload, 'response')
    return json(answer) as Promise<{ blob?: object }>
  }

  async function work(job: Job, path: string, authorization: string): Promise<void> {
    const { processing, failWith } = behaviours.get(job.did) ?? {}
    await processing
    await convertToMp4(path)
    const result = failWith ? undefined : await uploadToPds(path, authorization).catch(() => undefined)
    const failure = { failureCode: failWith ?? 'pds_upload_failure', message: 'The stand-in gave up.' }
    Object.assign(
      job,
      result?.blob ? { state: 'JOB_STATE_COMPLETED', ...result } : { state: 'JOB_STATE_FAILED', ...failure },
    )
    await rm(path)
  }

  async function uploadVideo(request: IncomingMessage, did: string): Promise<Answer> {
    const path = join(tmpdir(), `tidings-video-${randomUUID()}`)
    const hash = createHash('sha256').update(did)
    await pipeline(
      request.on('data', (chunk) => hash.update(chunk)),
      createWriteStream(path),
    )
    const content = hash.digest('hex')
    const earlier = jobsByContent.get(content)
    const isKnown = earlier && earlier.state !== 'JOB_STATE_FAILED'
    uploads.push({ did, status: isKnown ? 409 : 200 })
    if (isKnown) {
      await rm(path)
      return [409, { did, jobId: earlier.jobId, state: earlier.state, error: 'already_exists' }]
    }

    const job = { jobId: randomUUID(), did, state: 'JOB_STATE_ENCODING' }
    jobsByContent.set(content, job)
    void work(job, path, request.headers.authorization ?? '')
    const behaviour = behaviours.get(did)
    if (!behaviour?.loseReply) return [200, job]
    behaviour.loseReply = false
    return 'lost'
  }

  async function answer(request: IncomingMessage): Promise<Answer> {
    const { pathname, searchParams } = new URL(`http://localhost${request.url}`)
    const method = pathname.replace('/xrpc/', '')
    if (method === 'app.bsky.video.getJobStatus') {
      const jobStatus = [...jobsByContent.values()].find(({ jobId }) => jobId === searchParams.get('jobId'))
      return jobStatus ? [200, { jobStatus }] : [404, { error: 'not_found' }]
    }
    const { iss: did = '', aud, lxm } = decodeJwt(request.headers.authorization?.replace('Bearer ', '') ?? '')
    if (behaviours.get(did)?.emailUnconfirmed) return [401, { canUpload: false, error: 'unconfirmed_email' }]
    if (method === 'app.bsky.video.uploadVideo' && did === searchParams.get('did'))
      return uploadVideo(request, did)
    const mayAsk = aud === 'did:web:video.bsky.app' && lxm === method
    return mayAsk ? [200, { canUpload: true }] : [401, { canUpload: false, error: 'invalid_token' }]
  }

  const server = await serve(async (request, response) => {
    const result = await answer(request).catch((): Answer => 'lost')
    if (result === 'lost') response.destroy()
    else response.writeHead(result[0], { 'content-type': 'application/json' }).end(JSON.stringify(result[1]))
  })
  return {
    ...server,
    behave: ({ did }, behaviour) => void behaviours.set(did, behaviour),
    uploadsOf: ({ did }) => uploads.filter((upload) => upload.did === did).map(({ status }) => status),
  }
}
