import type * as Mediabunny from 'mediabunny'
import { Problem } from '@/lib/contract/problems'
import { inThread } from './in-thread'

interface VideoSize {
  width: number
  height: number
}

/** The size at which a video is shown, which for a phone held upright is not the size that it is stored at. */
export async function probeVideo(path: string): Promise<VideoSize> {
  const { size } = await inThread('mediabunny', path, async (library: typeof Mediabunny, path) => {
    const source = new library.FilePathSource(path)
    const track = await new library.Input({
      source,
      formats: [library.MP4, library.QTFF],
    }).getPrimaryVideoTrack()
    // A download that was cut short can have a whole index, but not its last frame.
    const lastFrame =
      track && (await new library.EncodedPacketSink(track).getPacket(Number.POSITIVE_INFINITY))
    if (!track || !lastFrame) return { size: null }
    return { size: { width: await track.getDisplayWidth(), height: await track.getDisplayHeight() } }
  }).catch((cause: unknown) => {
    throw unplayable(cause)
  })
  if (!size || size.width < 1 || size.height < 1) throw unplayable()
  return size
}

function unplayable(cause?: unknown): Problem {
  return new Problem(
    'invalid_media',
    'The video is damaged or incomplete, or has no picture. Export it again as MP4.',
    { cause },
  )
}
