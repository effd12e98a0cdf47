import type { Sharp } from 'sharp'
import { decodeHeic } from './decode-heic.ts'
import { openImage, type Pixels, scaledPixels, within } from './pixels.ts'
import { withProfile } from './png-profile.ts'

/** A baseline JPEG is scaled down as it is read. Other files are held whole, so they get less room. */
const MAX_STREAMED_PIXELS = 210_000_000
const MAX_PIXELS = 70_000_000

/** The exit status of a process that has printed the message of a `TooLarge`. */
export const TOO_LARGE_STATUS = 65

export class TooLarge extends Error {
  constructor({ width, height }: { width: number; height: number }, limit: number) {
    super(
      `The image is ${width} by ${height} pixels, over the limit of ${limit / 1e6} megapixels. Scale it down.`,
    )
  }
}

async function openHeic(path: string, maxSide: number): Promise<Sharp> {
  const { data, raw } = await decodeHeic(path, { maxSide, maxPixels: MAX_PIXELS })
  if (!data) throw new TooLarge(raw, MAX_PIXELS)
  const image = await openImage(data, { raw })
  // The decoder ignores the colour profile, and a phone's wide-gamut photo would look washed out without it.
  const { icc } = await (await openImage(path, { limitInputPixels: false, unlimited: true })).metadata()
  if (!icc) return image
  return openImage(withProfile(await within(image, maxSide).png({ compressionLevel: 0 }).toBuffer(), icc))
}

/** Some phones' JPEGs draw a harmless warning. The size is left for the caller to check, and to name. */
export function openFile(path: string): Promise<Sharp> {
  return openImage(path, { failOn: 'error', limitInputPixels: false, autoOrient: true })
}

async function openWithSharp(path: string): Promise<Sharp> {
  const image = await openFile(path)
  const { width, height, format, isProgressive } = await image.metadata()
  const limit = format === 'jpeg' && !isProgressive ? MAX_STREAMED_PIXELS : MAX_PIXELS
  if (width * height > limit) throw new TooLarge({ width, height }, limit)
  return image
}

/** Upright and in sRGB. Of an animation, the first frame. */
export async function decode(path: string, contentType: string, maxSide: number): Promise<Pixels> {
  const image = await (contentType === 'image/heic' ? openHeic(path, maxSide) : openWithSharp(path))
  return scaledPixels(image, maxSide)
}
