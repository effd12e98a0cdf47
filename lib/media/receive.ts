import { createHash, type Hash, randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { MAX_UPLOAD_BYTES, type MediaKind } from '@/lib/contract/media'
import { Problem } from '@/lib/contract/problems'
import { toWebVtt } from './captions'
import { fitImage, POST_IMAGE } from './fit-image'
import type { ImageLimits } from './fitting/fit'
import { probeVideo } from './probe-video'
import { type FileType, SNIFFED_BYTES, sniff } from './sniff'

export interface MediaFacts extends FileType {
  bytes: number
  width: number | null
  height: number | null
}

/** A file that is fit to post. It waits on disk until it is disposed of. */
export interface ReceivedFile extends AsyncDisposable {
  facts: MediaFacts
  /** Equal for the same bytes under the same limits. */
  fingerprint: string
  read(): Readable
}

export interface Source {
  chunks: AsyncIterable<Uint8Array>
  /** Lets a file that is too large be refused before it has all arrived. */
  declaredBytes?: number
}

/** Not the system's temporary folder, which is often held in memory. */
export function incomingFolder(dataDir: string): string {
  return join(dataDir, 'incoming')
}

function assertSize(kind: MediaKind, bytes: number): void {
  const limit = MAX_UPLOAD_BYTES[kind]
  if (bytes <= limit) return
  const size = limit < 1e6 ? `${limit / 1e3} kB` : `${limit / 1e6} MB`
  throw new Problem('too_large', `The ${kind} file is over the limit of ${size}. Use a smaller one.`)
}

/** Writes the source to disk, and gives up as soon as its type or its size rules it out. */
async function spool(
  { chunks, declaredBytes = 0 }: Source,
  path: string,
  hash: Hash,
): Promise<FileType & { bytes: number }> {
  let head = Buffer.alloc(0)
  let type: FileType | undefined
  let bytes = 0
  async function* checked(): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      bytes += chunk.length
      if (!type) head = Buffer.concat([head, chunk])
      if (bytes >= SNIFFED_BYTES) type ??= sniff(head)
      if (type) assertSize(type.kind, Math.max(bytes, declaredBytes))
      hash.update(chunk)
      yield chunk
    }
  }
  await writeFile(path, checked())
  return { ...sniff(head), bytes }
}

async function makeFit(
  path: string,
  file: FileType & { bytes: number },
  limits: ImageLimits,
): Promise<MediaFacts> {
  switch (file.kind) {
    case 'image': {
      const { data, ...fitted } = await fitImage(path, file.contentType, limits)
      await writeFile(path, data)
      return { ...file, ...fitted, bytes: data.length }
    }
    case 'video':
      return { ...file, ...(await probeVideo(path)) }
    case 'captions': {
      const data = toWebVtt(await readFile(path))
      assertSize(file.kind, data.length)
      await writeFile(path, data)
      return { ...file, bytes: data.length, width: null, height: null }
    }
  }
}

/** The one way in for a file, whether it was uploaded or fetched. */
export async function receiveFile(
  dataDir: string,
  source: Source,
  limits = POST_IMAGE,
): Promise<ReceivedFile> {
  await mkdir(incomingFolder(dataDir), { recursive: true, mode: 0o700 })
  const path = join(incomingFolder(dataDir), randomUUID())
  const discard = (): Promise<void> => rm(path, { force: true })
  try {
    const hash = createHash('sha256').update(JSON.stringify(limits))
    const facts = await makeFit(path, await spool(source, path, hash), limits)
    return {
      facts,
      fingerprint: hash.digest('base64url'),
      read: () => createReadStream(path),
      [Symbol.asyncDispose]: discard,
    }
  } catch (error) {
    await discard()
    throw error
  }
}
