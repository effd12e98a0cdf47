import { decode } from './decode.ts'
import { openImage, type Pixels, scaledPixels } from './pixels.ts'

export interface ImageLimits {
  maxBytes: number
  maxSide: number
}

export interface Job extends ImageLimits {
  path: string
  contentType: string
}

const BEST_QUALITY = 95
/** Below this, fewer pixels look better than more artefacts. */
const WORST_QUALITY = 60
const FULL_CHROMA_QUALITY = 90
const CAMERA_TYPES = new Set(['image/jpeg', 'image/heic'])

async function toPng({ data, raw }: Pixels): Promise<Uint8Array> {
  return (await openImage(data, { raw })).png().toBuffer()
}

async function toJpeg({ data, raw }: Pixels, quality: number): Promise<Uint8Array> {
  return (await openImage(data, { raw }))
    .flatten({ background: 'white' })
    .jpeg({ quality, chromaSubsampling: quality >= FULL_CHROMA_QUALITY ? '4:4:4' : '4:2:0' })
    .toBuffer()
}

async function bestJpeg(pixels: Pixels, maxBytes: number): Promise<Uint8Array> {
  const finest = await toJpeg(pixels, BEST_QUALITY)
  if (finest.length <= maxBytes) return finest

  let best = await toJpeg(pixels, WORST_QUALITY)
  if (best.length > maxBytes) {
    // Size goes with area. The margin makes one step enough.
    const scale = 0.95 * Math.sqrt(maxBytes / best.length)
    const side = Math.floor(Math.max(pixels.raw.width, pixels.raw.height) * scale)
    return bestJpeg(await scaledPixels(await openImage(pixels.data, { raw: pixels.raw }), side), maxBytes)
  }

  let [fits, tooLarge] = [WORST_QUALITY, BEST_QUALITY]
  while (tooLarge - fits > 1) {
    const quality = Math.floor((fits + tooLarge) / 2)
    const candidate = await toJpeg(pixels, quality)
    if (candidate.length <= maxBytes) [fits, best] = [quality, candidate]
    else tooLarge = quality
  }
  return best
}

export async function fit({ path, contentType, maxSide, maxBytes }: Job): Promise<Uint8Array> {
  const pixels = await decode(path, contentType, maxSide)
  // Screenshots and drawings keep their sharp edges and their transparency where they can.
  const lossless = CAMERA_TYPES.has(contentType) ? undefined : await toPng(pixels)
  return lossless && lossless.length <= maxBytes ? lossless : bestJpeg(pixels, maxBytes)
}
