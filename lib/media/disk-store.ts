import { randomUUID } from 'node:crypto'
import { mkdir, open, opendir, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import type { FileStore, StoredFile } from './file-store'

function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error
}

async function syncFolder(folder: string): Promise<void> {
  // Windows cannot sync a folder, and journals the rename itself.
  if (process.platform === 'win32') return
  const handle = await open(folder)
  await handle.sync().finally(() => handle.close())
}

export function createDiskStore(folder: string): FileStore {
  function pathOf(key: string): string {
    if (!/^\w[\w.-]*$/.test(key)) throw new Error(`${JSON.stringify(key)} is not a file key.`)
    return join(folder, key)
  }

  return {
    async put(key, body): Promise<void> {
      // One that a crash leaves behind is listed like any file, so the clean-up of unclaimed files removes it.
      const partial = pathOf(`${key}.${randomUUID()}.partial`)
      await mkdir(folder, { recursive: true, mode: 0o700 })
      try {
        await writeFile(partial, body, { flush: true })
        await rename(partial, pathOf(key))
      } catch (error) {
        await rm(partial, { force: true })
        throw error
      }
      await syncFolder(folder)
    },

    async get(key, range): Promise<Readable | undefined> {
      const handle = await open(pathOf(key)).catch(ignoreMissing)
      return handle?.createReadStream(range)
    },

    delete: (key): Promise<void> => rm(pathOf(key), { force: true }),

    async *list(): AsyncIterable<StoredFile> {
      for await (const { name } of (await opendir(folder).catch(ignoreMissing)) ?? []) {
        const stats = name.startsWith('.') ? undefined : await stat(join(folder, name)).catch(ignoreMissing)
        if (stats?.isFile()) yield { key: name, size: stats.size, modifiedAt: stats.mtime }
      }
    },
  }
}
