import type { Context } from '@/lib/context'
import { MAX_UPLOAD_BYTES } from '@/lib/contract/media'
import { Problem } from '@/lib/contract/problems'
import type { ImageLimits } from '@/lib/media/fitting/fit'
import { type ReceivedFile, receiveFile } from '@/lib/media/receive'

const ANSWER_TIMEOUT_MS = 10_000
const DOWNLOAD_TIMEOUT_MS = 5 * 60_000

interface FetchOptions {
  timeoutMs?: number
  limits?: ImageLimits
}

export async function fetchMedia(
  ctx: Context,
  url: string,
  options: FetchOptions = {},
): Promise<ReceivedFile> {
  const { host } = new URL(url)
  // A large video needs minutes, but a server that has gone quiet should not get them.
  const silence = new AbortController()
  const timer = setTimeout(() => {
    silence.abort(
      new Problem('address_unreachable', `${host} sent nothing for ${ANSWER_TIMEOUT_MS / 1000} s.`),
    )
  }, ANSWER_TIMEOUT_MS)

  async function* arriving(response: Response): AsyncIterable<Uint8Array> {
    for await (const chunk of response.body ?? []) {
      timer.refresh()
      yield chunk
    }
  }

  try {
    const response = await ctx.fetch(url, {
      signal: silence.signal,
      timeoutMs: options.timeoutMs ?? DOWNLOAD_TIMEOUT_MS,
      maxBytes: MAX_UPLOAD_BYTES.video,
    })
    if (!response.ok) {
      await response.body?.cancel()
      throw new Problem(
        'address_unreachable',
        `${host} answered ${response.status}. Check that the URL is public.`,
      )
    }
    const source = {
      chunks: arriving(response),
      declaredBytes: Number(response.headers.get('content-length')),
    }
    return await receiveFile(ctx.config.dataDir, source, options.limits)
  } finally {
    clearTimeout(timer)
  }
}
