import { open } from 'node:fs/promises'
import type * as Mediabunny from 'mediabunny'
import pLimit from 'p-limit'
import { Problem } from '@/lib/contract/problems'
import { inThread } from './in-thread'

interface VideoSize {
  width: number
  height: number
}

const MAX_MINUTES = 10
/** Hours of fragmented video have fewer. */
const MAX_BOXES = 20_000
const ESSENTIAL_BOXES = ['moov', 'moof', 'mdat']

const twoThreads = pLimit(2)

/** A download that was cut short can have a whole index, and mediabunny passes over the frames that are missing. */
async function isCutShort(path: string): Promise<boolean> {
  await using file = await open(path)
  const { size } = await file.stat()
  const header = Buffer.alloc(16)
  for (let offset = 0, boxes = 0; offset + 8 <= size && boxes < MAX_BOXES; boxes++) {
    await file.read(header, 0, header.length, offset)
    // A length of 1 is followed by the real one, and 0 means the rest of the file.
    const length = header.readUInt32BE() === 1 ? Number(header.readBigUInt64BE(8)) : header.readUInt32BE()
    if (length === 0) break
    offset += length
    if (offset > size) return ESSENTIAL_BOXES.includes(header.toString('latin1', 4, 8))
  }
  return false
}

async function measure(library: typeof Mediabunny, path: string): Promise<VideoSize & { seconds: number }> {
  const input = new library.Input({
    source: new library.FilePathSource(path),
    formats: [library.MP4, library.QTFF],
  })
  const track = await input.getPrimaryVideoTrack()
  if (!track || !(await new library.EncodedPacketSink(track).getFirstPacket()))
    throw new Error('It has no frames.')
  const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()]
  return { width, height, seconds: await track.computeDuration() }
}

function unplayable(cause?: unknown): never {
  const detail = 'The video is damaged or incomplete, or has no picture. Export it again as MP4.'
  throw new Problem('invalid_media', detail, { cause })
}

/** The size at which a video is shown, which for a phone held upright is not the size that it is stored at. */
export async function probeVideo(path: string): Promise<VideoSize> {
  if (await isCutShort(path)) unplayable()
  const { seconds, ...size } = await twoThreads(() => inThread('mediabunny', path, measure)).catch(unplayable)
  if (Math.floor(seconds) > MAX_MINUTES * 60) {
    throw new Problem(
      'invalid_media',
      `The video lasts over ${MAX_MINUTES} minutes, which is Bluesky's limit. Trim it.`,
    )
  }
  return size.width >= 1 && size.height >= 1 ? size : unplayable()
}
