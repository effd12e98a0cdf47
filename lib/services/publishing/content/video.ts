import { Readable } from 'node:stream'
import { blobToken, getJobStatus, getUploadLimits, uploadVideo, type VideoAnswer } from '@/lib/bluesky/video'
import { fromNow, MINUTE, SECOND } from '@/lib/core/durations'
import { streamOf } from '@/lib/media/file-store'
import { openFile } from './files'
import { type AskAgainAt, Blocked, lastLook, type Work } from './step'

const MAX_UPLOADS = 3
const LEISURELY_POLL = 5 * SECOND
const URGENT_POLL = SECOND / 2
const URGENT_FOR = MINUTE

function refusal({ error, message, failureCode, status }: VideoAnswer): Blocked {
  if (error === 'unconfirmed_email') {
    const advice =
      "Bluesky takes no video until the account's email address is confirmed. Confirm it in the Bluesky app."
    return new Blocked('email_unconfirmed', advice)
  }
  const reason = [error || failureCode, message].filter(Boolean).join(': ') || `status ${status}`
  return new Blocked('video_failed', `Bluesky's video service could not process the video (${reason}).`)
}

/** A box that players skip. The service processes no file twice, and this makes it another file. */
function paddingBox(serial: number): Buffer {
  const box = Buffer.from('\0\0\0\x10free\0\0\0\0\0\0\0\0')
  box.writeDoubleBE(serial, 8)
  return box
}

async function sendFile(work: Work, mediaId: string): Promise<VideoAnswer> {
  const { ctx, login, done } = work
  const token = await blobToken(login)
  const { facts, content } = await openFile(work, mediaId)
  // What the service made of it before may be gone from the PDS.
  const padding = done.redone ? paddingBox(done.begunAt) : Buffer.alloc(0)
  async function* padded(): AsyncIterable<Uint8Array> {
    yield* content
    yield padding
  }
  const name = `${mediaId}.${facts.contentType === 'video/quicktime' ? 'mov' : 'mp4'}`
  const body = streamOf(Readable.from(padded(), { objectMode: false }))
  const upload = {
    body,
    contentType: facts.contentType,
    bytes: facts.bytes + padding.length,
    signal: ctx.stopping,
  }
  try {
    return await uploadVideo(ctx, { did: login.did, name, token }, upload)
  } finally {
    content.destroy()
  }
}

async function startJob(work: Work, mediaId: string): Promise<VideoAnswer> {
  const { ctx, login, done } = work
  // Asking first spares sending a large file only to have it refused.
  const limits = await getUploadLimits(ctx, login)
  if (limits.canUpload === false) throw refusal(limits)

  const answer = await sendFile(work, mediaId)
  if (answer.blob) return answer
  if (!answer.jobId) throw refusal(answer)
  done.videoJobs[mediaId] = { jobId: answer.jobId, uploads: (done.videoJobs[mediaId]?.uploads ?? 0) + 1 }
  return answer.error === 'already_exists' ? getJobStatus(ctx, answer.jobId) : answer
}

/** The service has forgotten the job, or could not reach the PDS. Neither is the video's fault. */
function isWorthUploadingAgain({ status, blob, state, failureCode }: VideoAnswer): boolean {
  return !blob && (failureCode === 'pds_upload_failure' || (status >= 400 && !state))
}

/** Uploads the video or asks after its job, once. Nothing waits here while the service works. */
export async function prepareVideo(work: Work, mediaId: string): Promise<AskAgainAt> {
  const { ctx, target, done } = work
  if (done.blobs[mediaId]) return undefined
  const job = done.videoJobs[mediaId]
  let answer = job && (await getJobStatus(ctx, job.jobId))
  if (!job || !answer || (isWorthUploadingAgain(answer) && job.uploads < MAX_UPLOADS)) {
    answer = await startJob(work, mediaId)
  }

  if (answer.blob) {
    done.blobs[mediaId] = answer.blob
    return undefined
  }
  if (answer.state === 'JOB_STATE_FAILED' || answer.status >= 400) throw refusal(answer)
  const isUrgent = !lastLook(target) && Date.now() - target.dueAt.getTime() < URGENT_FOR
  return fromNow(isUrgent ? URGENT_POLL : LEISURELY_POLL)
}
