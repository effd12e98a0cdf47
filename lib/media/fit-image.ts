import { decodeImage, openImage, type Pixels, scaledPixels } from './decode-image'

export interface ImageLimits {
  maxBytes: number
  maxSide: number
}

export const POST_IMAGE: ImageLimits = { maxBytes: 2_000_000, maxSide: 4000 }
export const CARD_IMAGE: ImageLimits = { maxBytes: 1_000_000, maxSide: 2000 }

export interface FittedImage {
  data: Uint8Array
  contentType: 'image/jpeg' | 'image/png'
  width: number
  height: number
}

const BEST_QUALITY = 95
/** Below this, fewer pixels look better than more artefacts. */
const WORST_QUALITY = 60
const FULL_CHROMA_QUALITY = 90
const CAMERA_TYPES = new Set(['image/jpeg', 'image/heic'])

async function toPng({ data, raw }: Pixels): Promise<FittedImage> {
  const png = await (await openImage(data, { raw })).png().toBuffer()
  return { data: png, contentType: 'image/png', width: raw.width, height: raw.height }
}

async function toJpeg({ data, raw }: Pixels, quality: number): Promise<FittedImage> {
  const jpeg = await (await openImage(data, { raw }))
    .flatten({ background: 'white' })
    .jpeg({ quality, chromaSubsampling: quality >= FULL_CHROMA_QUALITY ? '4:4:4' : '4:2:0' })
    .toBuffer()
  return { data: jpeg, contentType: 'image/jpeg', width: raw.width, height: raw.height }
}

async function bestJpeg(pixels: Pixels, maxBytes: number): Promise<FittedImage> {
  const finest = await toJpeg(pixels, BEST_QUALITY)
  if (finest.data.length <= maxBytes) return finest

  let best = await toJpeg(pixels, WORST_QUALITY)
  if (best.data.length > maxBytes) {
    // Size goes with area. The margin makes one step enough.
    const scale = 0.95 * Math.sqrt(maxBytes / best.data.length)
    const side = Math.floor(Math.max(best.width, best.height) * scale)
    return bestJpeg(await scaledPixels(await openImage(pixels.data, { raw: pixels.raw }), side), maxBytes)
  }

  let [fits, tooLarge] = [WORST_QUALITY, BEST_QUALITY]
  while (tooLarge - fits > 1) {
    const quality = Math.floor((fits + tooLarge) / 2)
    const candidate = await toJpeg(pixels, quality)
    if (candidate.data.length <= maxBytes) [fits, best] = [quality, candidate]
    else tooLarge = quality
  }
  return best
}

/** Upright, without metadata, and at the best quality within the limits. */
export async function fitImage(path: string, contentType: string, limits: ImageLimits): Promise<FittedImage> {
  const pixels = await decodeImage(path, contentType, limits.maxSide)
  // Screenshots and drawings keep their sharp edges and their transparency where they can.
  const lossless = CAMERA_TYPES.has(contentType) ? undefined : await toPng(pixels)
  return lossless && lossless.data.length <= limits.maxBytes ? lossless : bestJpeg(pixels, limits.maxBytes)
}
