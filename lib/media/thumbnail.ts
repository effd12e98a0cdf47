import type { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import pLimit from 'p-limit'
import { THUMBNAIL_SIDE } from '@/lib/contract/media'
import { openImage, within } from './fitting/pixels'

/** A list asks for dozens together. */
const oneAtATime = pLimit(1)

/** A stored image as a small WebP. It is made when asked for: that takes milliseconds, and browsers keep it. */
export function makeThumbnail(read: () => Promise<Readable>): Promise<Uint8Array> {
  return oneAtATime(async () => {
    const image = await openImage(await buffer(await read()))
    return within(image, THUMBNAIL_SIDE).webp({ effort: 2 }).toBuffer()
  })
}
