import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { CARD_IMAGE } from '@/lib/media/fit-image'
import { type PageMetadata, readPageMetadata } from '@/lib/media/page-metadata'
import type { ReceivedFile } from '@/lib/media/receive'
import { fetchMedia } from '../media/fetch'

const TIMEOUT_MS = 5000
const MAX_PAGE_BYTES = 2_000_000

/** The tags come early, so a page that is too long, stalls or breaks off still gives its card. */
async function readAsFarAsPossible(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  try {
    for await (const chunk of response.body ?? []) chunks.push(chunk)
  } catch (error) {
    if (chunks.length === 0) throw error
  }
  return Buffer.concat(chunks)
}

export async function fetchPageMetadata(ctx: Context, url: string): Promise<PageMetadata> {
  const response = await ctx.fetch(url, {
    headers: { accept: 'text/html, application/xhtml+xml, */*;q=0.5' },
    timeoutMs: TIMEOUT_MS,
    maxBytes: MAX_PAGE_BYTES,
  })
  const contentType = response.headers.get('content-type') ?? 'text/html'
  if (response.ok && /html/i.test(contentType)) {
    return readPageMetadata(await readAsFarAsPossible(response), contentType, response.url)
  }
  await response.body?.cancel()
  if (!response.ok) {
    const detail = `${new URL(response.url).host} answered ${response.status}. Check that the page is public.`
    throw new Problem('address_unreachable', detail)
  }
  return { title: '', description: '', imageUrl: contentType.startsWith('image/') ? response.url : undefined }
}

/** A card does without a picture that cannot be had. */
export async function fetchThumbnail(
  ctx: Context,
  url: string | undefined,
): Promise<ReceivedFile | undefined> {
  if (!url) return undefined
  try {
    const file = await fetchMedia(ctx, url, { timeoutMs: TIMEOUT_MS, limits: CARD_IMAGE })
    if (file.facts.kind === 'image') return file
    await file[Symbol.asyncDispose]()
  } catch (error) {
    if (!(error instanceof Problem)) throw error
  }
  return undefined
}
