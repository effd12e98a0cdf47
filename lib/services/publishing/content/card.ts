import { BlueskyError, isRefusal } from '@/lib/bluesky/errors'
import type { BlobRef } from '@/lib/bluesky/preparation'
import { Problem } from '@/lib/contract/problems'
import type { CardLink } from '@/lib/core/card-link'
import { CARD_IMAGE } from '@/lib/media/fit-image'
import type { PageMetadata } from '@/lib/media/page-metadata'
import { type ReceivedFile, receiveFile } from '@/lib/media/receive'
import { fetchPageMetadata, fetchThumbnail } from '../../cards/fetch'
import { openFile, uploadFile } from './files'
import { type AskAgainAt, lastLook, type Work } from './step'

function uploadReceived(work: Work, file: ReceivedFile): Promise<BlobRef> {
  return uploadFile(work, async () => ({ facts: file.facts, content: file.read() }))
}

/** An uploaded image was fitted for a post, which allows more than a card does. */
async function chosenThumbnail(work: Work, mediaId: string): Promise<BlobRef> {
  const stored = await openFile(work, mediaId)
  if (stored.facts.bytes <= CARD_IMAGE.maxBytes) return uploadFile(work, async () => stored)
  await using smaller = await receiveFile(work.ctx.config.dataDir, { chunks: stored.content }, CARD_IMAGE)
  return await uploadReceived(work, smaller)
}

async function pageThumbnail(work: Work, url: string | undefined): Promise<BlobRef | undefined> {
  await using file = await fetchThumbnail(work.ctx, url)
  try {
    return file && (await uploadReceived(work, file))
  } catch (error) {
    if (isRefusal(error) || (error instanceof BlueskyError && error.failure.kind === 'limited'))
      return undefined
    throw error
  }
}

async function readPage({ ctx, target }: Work, url: string): Promise<PageMetadata | undefined> {
  try {
    return await fetchPageMetadata(ctx, url)
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    ctx.log.info(
      { postId: target.postId, targetId: target.id },
      `The card's page cannot be read. ${error.message}`,
    )
    return undefined
  }
}

/** A card never stops a post. One that is incomplete gets a second try, as its page may be about to go up. */
export async function prepareCard(work: Work, part: number, link: CardLink): Promise<AskAgainAt> {
  const earlier = work.done.cards[part]
  const secondTry = lastLook(work.target)
  if (earlier && (!earlier.incomplete || secondTry)) return earlier.incomplete ? secondTry : undefined

  const written = link.title !== undefined
  const page = written ? undefined : await readPage(work, link.url)
  const thumb = await (link.mediaId
    ? chosenThumbnail(work, link.mediaId)
    : pageThumbnail(work, page?.imageUrl))
  const missing = !written && (!page || (page.imageUrl !== undefined && !thumb))
  work.done.cards[part] = {
    title: link.title ?? page?.title ?? earlier?.title ?? '',
    description: link.description ?? page?.description ?? earlier?.description ?? '',
    thumb,
    incomplete: missing && secondTry !== undefined,
  }
  return missing ? secondTry : undefined
}
