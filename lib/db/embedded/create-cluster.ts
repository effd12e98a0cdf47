import { execFile } from 'node:child_process'
import { readdir, rename, rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { syncPath } from './durable-fs'

const initdb = 'require(process.argv[1]).PGlite.create(process.argv[2]).then((pglite) => pglite.close())'

/**
 * Makes an empty database in `folder`, whole or not at all. A child process does the work, since it takes
 * several hundred megabytes that a process never gives back.
 */
export async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`
  await rm(draft, { recursive: true, force: true })
  const pglite = createRequire(import.meta.url).resolve('@electric-sql/pglite')
  await promisify(execFile)(process.execPath, ['--liftoff-only', '--eval', initdb, pglite, draft])
  for (const entry of await readdir(draft, { recursive: true })) syncPath(join(draft, entry))
  await rename(draft, folder)
  syncPath(dirname(folder))
}
