import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp, { type Sharp } from 'sharp'

export function sampleFile(name: 'clip.mp4' | 'upright.mov' | 'sideways.heic'): Buffer {
  return readFileSync(join(import.meta.dirname, name))
}

export function asBlob(bytes: Uint8Array | string, type = ''): Blob {
  return new Blob([typeof bytes === 'string' ? bytes : new Uint8Array(bytes)], { type })
}

export function plainImage(width = 120, height = 80, background = 'teal'): Sharp {
  return sharp({ create: { width, height, channels: 3, background } })
}

/** As hard to compress as a grainy photo. */
export function noisyImage(width: number, height: number, sigma = 30): Sharp {
  const noise = { type: 'gaussian', mean: 128, sigma } as const
  return sharp({ create: { width, height, channels: 3, background: 'grey', noise } })
}

/** A playable MP4 that differs from every other, padded to a size with a box that players skip. */
export function uniqueVideo(bytes = 4000): Blob {
  const clip = sampleFile('clip.mp4')
  const box = Buffer.concat([Buffer.from('\0\0\0\0free'), randomBytes(16)])
  box.writeUInt32BE(bytes - clip.length)
  const padding = new Uint8Array(bytes - clip.length - box.length)
  return new Blob([asBlob(clip), asBlob(box), padding], { type: 'video/mp4' })
}
