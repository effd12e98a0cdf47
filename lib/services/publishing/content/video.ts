import { type Upload, uploadBlob } from '@/lib/bluesky/blobs'
import { blobToken, getJobStatus, getUploadLimits, uploadVideo, type VideoAnswer } from '@/lib/bluesky/video'
import { endpointAt } from '@/lib/bluesky/xrpc'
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

/** Streams the stored file, with a token for the account's PDS. */
async function sendFile<Result>(
  work: Work,
  mediaId: string,
  send: (upload: Upload, token: string) => Promise<Result>,
): Promise<Result> {
  const token = await blobToken(work.login)
  const { facts, content } = await openFile(work, mediaId)
  const body = streamOf(content)
  try {
    return await send(
      { body, contentType: facts.contentType, bytes: facts.bytes, signal: work.ctx.stopping },
      token,
    )
  } finally {
    content.destroy()
  }
}

async function startJob(work: Work, mediaId: string): Promise<VideoAnswer> {
  const { ctx, login, done } = work
  // Asking first spares sending a large file only to have it refused.
  const limits = await getUploadLimits(ctx, login)
  if (limits.canUpload === false) throw refusal(limits)

  const answer = await sendFile(work, mediaId, (upload, token) =>
    uploadVideo(ctx, { did: login.did, name: `${mediaId}.mp4`, token }, upload),
  )
  if (answer.error === 'already_exists' && done.redone) {
    // The blob may be gone from the PDS, and the service processes no file twice.
    const blob = await sendFile(work, mediaId, (upload, token) =>
      uploadBlob(endpointAt(ctx, login.service, { token }), upload),
    )
    return { status: 200, blob }
  }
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
