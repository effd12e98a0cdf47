import { type ExecFileException, execFile } from 'node:child_process'
import { open } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import pLimit from 'p-limit'
import { Problem } from '@/lib/contract/problems'
import { MINUTE } from '@/lib/core/durations'
import { openFile, TOO_LARGE_STATUS } from './fitting/decode'
import { fit, type ImageLimits, type Job } from './fitting/fit'
import { openImage } from './fitting/pixels'

export const POST_IMAGE: ImageLimits = { maxBytes: 2_000_000, maxSide: 4000 }
export const CARD_IMAGE: ImageLimits = { maxBytes: 1_000_000, maxSide: 2000 }

/** Up to here, starting a process would be most of the work. */
const SMALL_PIXELS = 2_500_000
const BRAND_OFFSET = 8
const FITTER = fileURLToPath(new URL('./fit-process.js', import.meta.url))

const oneSmall = pLimit(1)
const oneLarge = pLimit(1)

interface FittedImage {
  data: Uint8Array
  contentType: string
  width: number
  height: number
}

function damaged(cause: unknown): never {
  throw new Problem('invalid_media', 'The image is damaged or incomplete. Save it again.', { cause })
}

/** sharp does not know the brand of an animated AVIF, though the file holds a still image too. */
async function markAsStill(path: string): Promise<void> {
  await using file = await open(path, 'r+')
  await file.write('avif', BRAND_OFFSET)
}

async function isSmall({ path, contentType }: Job): Promise<boolean> {
  if (contentType === 'image/heic') return false
  const { width, height } = await (await openFile(path)).metadata()
  return width * height <= SMALL_PIXELS
}

/** A photo takes hundreds of megabytes, which glibc's allocator would keep for as long as the process lives. */
async function fitInOwnProcess(job: Job): Promise<Uint8Array> {
  try {
    const { stdout } = await promisify(execFile)(process.execPath, [FITTER, JSON.stringify(job)], {
      encoding: 'buffer',
      maxBuffer: job.maxBytes,
      timeout: 2 * MINUTE,
      // Large blocks are then given back as they are freed, so one step's do not add to the next one's.
      env: { ...process.env, MALLOC_MMAP_THRESHOLD_: '131072' },
    })
    return stdout
  } catch (cause) {
    const { code, signal, stdout } = cause as ExecFileException
    if (code === TOO_LARGE_STATUS) throw new Problem('invalid_media', String(stdout))
    if (typeof code === 'string') throw cause
    if (!signal) damaged(cause)
    const detail = 'The image takes more time or memory than this server has. Scale it down.'
    throw new Problem('invalid_media', detail, { cause })
  }
}

/** Upright, without metadata, and at the best quality within the limits. */
export async function fitImage(path: string, contentType: string, limits: ImageLimits): Promise<FittedImage> {
  if (contentType === 'image/avif') await markAsStill(path)
  const job = { path, contentType, ...limits }
  const data = (await isSmall(job).catch(damaged))
    ? await oneSmall(fit, job).catch(damaged)
    : await oneLarge(fitInOwnProcess, job)
  const { format, width, height } = await (await openImage(data)).metadata()
  return { data, contentType: `image/${format}`, width, height }
}
