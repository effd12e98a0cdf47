import type { Sharp, SharpOptions } from 'sharp'

/** Pixels and nothing else: whatever is encoded from them holds no metadata. */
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

export function within(image: Sharp, maxSide: number): Sharp {
  return image.resize(maxSide, maxSide, { fit: 'inside', withoutEnlargement: true })
}

/** In sRGB. */
export async function scaledPixels(image: Sharp, maxSide: number): Promise<Pixels> {
  const { data, info } = await within(image, maxSide)
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
  return { data, raw: { width: info.width, height: info.height, channels: info.channels } }
}
