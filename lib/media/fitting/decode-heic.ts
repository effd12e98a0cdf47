import { readFile } from 'node:fs/promises'
import { inThread } from '../in-thread.ts'
import type { Pixels } from './pixels.ts'

interface Plane {
  width: number
  height: number
  stride: number
  /** A view of the decoder's own memory. */
  data: Uint8Array
}

interface HeifImage {
  handle: unknown
  is_primary(): boolean
  has_alpha_channel(): boolean
  get_width(): number
  get_height(): number
}

/** The part of libheif-js that is used here, which its own types leave out. */
interface Libheif {
  HeifDecoder: new () => { decode(file: Uint8Array): HeifImage[] }
  heif_colorspace: Record<'heif_colorspace_RGB', unknown>
  heif_chroma: Record<`heif_chroma_interleaved_${'RGB' | 'RGBA'}`, unknown>
  heif_js_decode_image2(
    handle: unknown,
    colorspace: unknown,
    chroma: unknown,
  ): Promise<{ channels?: Plane[] }>
}

interface Limits {
  maxSide: number
  maxPixels: number
}

/** An image with too many pixels is only measured. */
type Decoded = Pixels | { data: null; raw: { width: number; height: number } }

/** Runs on a thread of its own, so it can call nothing outside itself. */
async function decode(
  heif: Libheif,
  { file, maxSide, maxPixels }: Limits & { file: Buffer },
): Promise<Decoded> {
  const image = new heif.HeifDecoder().decode(file).find((each) => each.is_primary())
  if (!image) throw new Error('The file holds no image.')
  const size = { width: image.get_width(), height: image.get_height() }
  if (size.width * size.height > maxPixels) return { data: null, raw: size }

  const channels = image.has_alpha_channel() ? 4 : 3
  const chroma =
    heif.heif_chroma[channels === 4 ? 'heif_chroma_interleaved_RGBA' : 'heif_chroma_interleaved_RGB']
  const decoded = await heif.heif_js_decode_image2(
    image.handle,
    heif.heif_colorspace.heif_colorspace_RGB,
    chroma,
  )
  const [plane] = decoded.channels ?? []
  if (!plane) throw new Error('The image cannot be decoded.')

  // Each square of pixels leaves the decoder as its mean, so that a large photo is never held twice.
  const [short, long] = [Math.min(plane.width, plane.height), Math.max(plane.width, plane.height)]
  const side = Math.max(1, Math.min(short, Math.floor(long / maxSide)))
  const [width, height] = [Math.floor(plane.width / side), Math.floor(plane.height / side)]
  const data = new Uint8Array(width * height * channels)
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < channels; channel++) {
        const corner = side * (y * plane.stride + x * channels) + channel
        let sum = 0
        for (let down = 0; down < side; down++) {
          for (let across = 0; across < side; across++)
            sum += plane.data[corner + down * plane.stride + across * channels] ?? 0
        }
        data[out++] = Math.round(sum / side ** 2)
      }
    }
  }
  return { data, raw: { width, height, channels } }
}

/** sharp's build has no HEVC decoder. Gives upright pixels in the file's own colours, shrunk to no less than `maxSide`. */
export async function decodeHeic(path: string, limits: Limits): Promise<Decoded> {
  return inThread('libheif-js/wasm-bundle', { file: await readFile(path), ...limits }, decode)
}
