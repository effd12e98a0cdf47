import { z } from 'zod'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { fromNow, MINUTE, SECOND } from '@/lib/core/durations'
import { UPLOAD_BLOB, type Upload, uploadRequest } from './blobs'
import { BlueskyError } from './errors'
import { callAs, type Login } from './login'
import { blobSchema } from './preparation'
import { endpointAt, type FetchInit, serverTextSchema } from './xrpc'

const VIDEO_SERVICE_DID = 'did:web:video.bsky.app'
const GET_LIMITS = 'app.bsky.video.getUploadLimits'
/** The service uses the token once it has processed the video. A PDS signs none for over an hour. */
const TOKEN_LIFETIME = 55 * MINUTE

const word = serverTextSchema.optional().catch(undefined)
const fieldsSchema = z.object({
  jobId: word,
  state: word,
  blob: blobSchema.optional().catch(undefined),
  canUpload: z.boolean().optional(),
  error: word,
  failureCode: word,
  message: word,
})
/** A job's status comes bare or inside `jobStatus`, and in refusals too. */
const answerSchema = fieldsSchema
  .extend({ jobStatus: fieldsSchema.optional() })
  .transform(({ jobStatus, ...outer }) => ({ ...outer, ...jobStatus }))

export type VideoAnswer = z.output<typeof answerSchema> & { status: number }

/** Trouble that may pass is thrown as `unknown`. Even a 429 is: it must not hold the account's other posts. */
async function ask(ctx: Context, path: string, init: FetchInit, token?: string): Promise<VideoAnswer> {
  const service = endpointAt(ctx, ctx.config.videoServiceUrl, { token, trusted: true })
  const response = await service
    .fetch(`/xrpc/${path}`, { redirect: 'error', ...init })
    .catch((cause: unknown) => {
      const message = cause instanceof Problem ? cause.message : 'The video service did not answer.'
      throw new BlueskyError({ kind: 'unknown' }, message, { cause })
    })
  const { status } = response
  const { data } = answerSchema.safeParse(await response.json().catch(() => undefined))
  if (status >= 500 || status === 429 || status === 408 || (response.ok && !data)) {
    throw new BlueskyError(
      { kind: 'unknown' },
      `The video service answered ${status}. ${data?.message ?? ''}`.trim(),
    )
  }
  return { ...data, status }
}

async function serviceToken(login: Login, aud: string, lxm: string): Promise<string> {
  const exp = Math.floor(fromNow(TOKEN_LIFETIME).getTime() / SECOND)
  const answer = z.object({ token: z.jwt() })
  return (await callAs(login, 'com.atproto.server.getServiceAuth', { params: { aud, lxm, exp }, answer }))
    .token
}

/** Lets its bearer upload blobs to the account's own PDS. */
export function blobToken(login: Login): Promise<string> {
  return serviceToken(login, `did:web:${new URL(login.service).hostname}`, UPLOAD_BLOB)
}

export async function getUploadLimits(ctx: Context, login: Login): Promise<VideoAnswer> {
  return ask(ctx, GET_LIMITS, {}, await serviceToken(login, VIDEO_SERVICE_DID, GET_LIMITS))
}

export function uploadVideo(
  ctx: Context,
  job: { did: string; name: string; token: string },
  upload: Upload,
): Promise<VideoAnswer> {
  const query = new URLSearchParams({ did: job.did, name: job.name })
  return ask(ctx, `app.bsky.video.uploadVideo?${query}`, uploadRequest(upload), job.token)
}

export function getJobStatus(ctx: Context, jobId: string): Promise<VideoAnswer> {
  return ask(ctx, `app.bsky.video.getJobStatus?${new URLSearchParams({ jobId })}`, {})
}
