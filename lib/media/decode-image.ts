import { readFile } from 'node:fs/promises'
import type HeicDecode from 'heic-decode'
import pLimit from 'p-limit'
import type { Sharp, SharpOptions } from 'sharp'
import { Problem } from '@/lib/contract/problems'
import { inThread } from './in-thread'
import { withProfile } from './png-profile'

/** A baseline JPEG is scaled down as it is read. Other files are held whole, so they get less room. */
const MAX_STREAMED_PIXELS = 210_000_000
const MAX_PIXELS = 70_000_000

/** Decoding a 48-megapixel HEIC takes over half a gigabyte. */
const oneHeic = pLimit(1)

/** Upright sRGB pixels and nothing else: whatever is encoded from them holds no metadata. */
export interface Pixels {
  data: Uint8Array
  raw: { width: number; height: number; channels: 1 | 2 | 3 | 4 }
}

/** sharp is loaded on first use, since many servers never see an image. */
export async function openImage(input: string | Uint8Array, options?: SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import('sharp')
  sharp.cache(false)
  return sharp(input, options)
}

function within(image: Sharp, maxSide: number): Sharp {
  return image.resize(maxSide, maxSide, { fit: 'inside', withoutEnlargement: true })
}

function tooManyPixels(width: number, height: number, limit: number): Problem {
  return new Problem(
    'invalid_media',
    `The image is ${width} by ${height} pixels, over the limit of ${limit / 1e6} megapixels. Scale it down.`,
  )
}

/** sharp's build has no HEVC decoder. This one applies the file's rotation itself. */
async function openHeic(path: string, maxSide: number): Promise<Sharp> {
  const { width, height, data } = await inThread(
    'heic-decode',
    { buffer: await readFile(path), maxPixels: MAX_PIXELS },
    async (decoder: typeof HeicDecode, { buffer, maxPixels }) => {
      const [image] = await decoder.all({ buffer })
      if (!image) throw new Error('The file holds no image.')
      // The size is known before decoding, though the library's types leave it out.
      const { width, height } = image as typeof image & { width: number; height: number }
      return width * height > maxPixels ? { width, height, data: null } : image.decode()
    },
  )
  if (!data) throw tooManyPixels(width, height, MAX_PIXELS)
  const image = await openImage(data as unknown as Uint8Array, { raw: { width, height, channels: 4 } })
  // It ignores the colour profile, and a phone's wide-gamut photo would look washed out without it.
  const { icc } = await (await openImage(path, { limitInputPixels: false, unlimited: true })).metadata()
  if (!icc) return image
  return openImage(withProfile(await within(image, maxSide).png({ compressionLevel: 0 }).toBuffer(), icc))
}

async function openWithSharp(path: string): Promise<Sharp> {
  // Some phones' JPEGs draw a harmless warning. The size is checked here, to be able to name it.
  const image = await openImage(path, { failOn: 'error', limitInputPixels: false, autoOrient: true })
  const { width, height, format, isProgressive } = await image.metadata()
  const limit = format === 'jpeg' && !isProgressive ? MAX_STREAMED_PIXELS : MAX_PIXELS
  if (width * height > limit) throw tooManyPixels(width, height, limit)
  return image
}

export async function scaledPixels(image: Sharp, maxSide: number): Promise<Pixels> {
  const { data, info } = await within(image, maxSide)
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
  return { data, raw: { width: info.width, height: info.height, channels: info.channels } }
}

/** Of an animation, the first frame. */
export async function decodeImage(path: string, contentType: string, maxSide: number): Promise<Pixels> {
  try {
    const image = await (contentType === 'image/heic'
      ? oneHeic(openHeic, path, maxSide)
      : openWithSharp(path))
    return await scaledPixels(image, maxSide)
  } catch (cause) {
    if (cause instanceof Problem) throw cause
    throw new Problem('invalid_media', 'The image is damaged or incomplete. Save it again.', { cause })
  }
}
