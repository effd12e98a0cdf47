import { randomBytes } from 'node:crypto'
import sharp from 'sharp'

/** A JPEG of noise, which is as hard to compress as a picture can be. */
export async function noisePhoto(width: number, height: number): Promise<File> {
  const raw = { width, height, channels: 3 } as const
  const jpeg = await sharp(randomBytes(width * height * raw.channels), { raw })
    .jpeg()
    .toBuffer()
  return new File([new Uint8Array(jpeg)], 'photo.jpg', { type: 'image/jpeg' })
}
