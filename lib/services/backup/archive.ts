import { createReadStream, createWriteStream } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { constants, createGunzip, createGzip } from 'node:zlib'
import tar from 'tar-stream'

export interface Entry {
  name: string
  size: number
  body: Readable
}

export function jsonEntry(name: string, value: unknown): Entry {
  const bytes = Buffer.from(JSON.stringify(value))
  return { name, size: bytes.length, body: Readable.from([bytes]) }
}

/** Streams the entries that `fill` adds into a gzipped tar file, which appears only once it is whole. */
export async function writeArchive(
  path: string,
  fill: (add: (entry: Entry) => Promise<void>) => Promise<void>,
): Promise<void> {
  const partial = `${path}.${process.pid}.partial`
  const pack = tar.pack()
  const written = pipeline(
    pack,
    createGzip({ level: constants.Z_BEST_SPEED }),
    createWriteStream(partial, { mode: 0o600, flush: true }),
  )
  const filled = fill(({ name, size, body }) => pipeline(body, pack.entry({ name, size, mode: 0o600 }))).then(
    () => pack.finalize(),
    (error) => pack.destroy(error),
  )
  try {
    await written.finally(() => filled)
    await rename(partial, path)
  } finally {
    await rm(partial, { force: true })
  }
}

/** Passes each entry to `take` in turn. Fails on a file that is cut short or altered, but only at its end. */
export async function readArchive(path: string, take: (entry: Entry) => Promise<void>): Promise<void> {
  const extract = tar.extract()
  async function takeAll(): Promise<void> {
    for await (const entry of extract) {
      const body = Readable.from(entry, { objectMode: false })
      await take({ name: entry.header.name, size: entry.header.size ?? 0, body })
      body.resume()
    }
  }
  await Promise.all([takeAll(), pipeline(createReadStream(path), createGunzip(), extract)])
}
