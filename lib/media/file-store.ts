import { join } from 'node:path'
import { Readable } from 'node:stream'
import type { Config } from '@/lib/config'
import { createDiskStore } from './disk-store'
import { createS3Store } from './s3-store'

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number
  end: number
}

export interface StoredFile {
  key: string
  size: number
  modifiedAt: Date
}

/** Where media's bytes live. A key is a flat name, such as a media id. */
export interface FileStore {
  /** All or nothing, and durable once it resolves. */
  put(key: string, body: Readable | Uint8Array, size: number): Promise<void>
  get(key: string, range?: ByteRange): Promise<Readable | undefined>
  /** Deleting what is not there is no error. */
  delete(key: string): Promise<void>
  list(): AsyncIterable<StoredFile>
}

export function createFileStore(config: Pick<Config, 'dataDir' | 's3'>): FileStore {
  return config.s3 ? createS3Store(config.s3) : createDiskStore(join(config.dataDir, 'media'))
}

/** A file's content as the body of a request or a response. */
export function streamOf(content: Readable): ReadableStream<Uint8Array> {
  // Without a strategy, Node's limit in bytes is taken for a count of chunks, and a whole video is read ahead.
  return Readable.toWeb(content, { strategy: { highWaterMark: 1 } }) as ReadableStream<Uint8Array>
}
