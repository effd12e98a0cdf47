import type { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { uploadBlob } from '@/lib/bluesky/blobs'
import { withRenewal } from '@/lib/bluesky/login'
import type { BlobRef } from '@/lib/bluesky/preparation'
import type { MediaRow } from '@/lib/db/schema/media'
import type { MediaFacts } from '@/lib/media/receive'
import { findMedia } from '../../media/get'
import { Blocked, type Work } from './step'

interface OpenFile {
  facts: MediaFacts
  content: Readable
}

export async function openFile({ ctx, target }: Work, mediaId: string): Promise<OpenFile> {
  const facts: MediaRow | undefined = (await findMedia(ctx.db, target.projectId, [mediaId])).get(mediaId)
  const content = facts && (await ctx.files.get(mediaId))
  if (!facts || !content) throw new Blocked('rejected', `The file of ${mediaId} is missing from storage.`)
  return { facts, content }
}

/** For small files, which are held in memory so that they can be sent twice. The lane bounds how many are. */
export function uploadFile({ ctx, login, target }: Work, open: () => Promise<OpenFile>): Promise<BlobRef> {
  return ctx.courier.inLane('upload', target.accountId, async () => {
    const { facts, content } = await open()
    const body = new Uint8Array(await buffer(content))
    const upload = { body, contentType: facts.contentType, bytes: body.length, signal: ctx.stopping }
    return withRenewal(login, () => uploadBlob(login, upload))
  })
}

export async function prepareFile(work: Work, mediaId: string): Promise<undefined> {
  work.done.blobs[mediaId] ??= await uploadFile(work, () => openFile(work, mediaId))
}
