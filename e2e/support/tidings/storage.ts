import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readFile, rename } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { readConfig } from '@/lib/config'
import { connect } from '@/lib/db/connect'
import { readMigrations } from '@/lib/db/migrate'
import { packageRoot } from '@/lib/package-root'
import { createDatabase } from '../postgres'
import { makeScratchFolder, removeFolder } from '../scratch'

/** The data of one Tidings, which outlives its processes. */
export interface Storage {
  env: { DATA_DIR: string; SECRET_KEY: string; DATABASE_URL?: string }
  remove(): Promise<void>
}

const SECRET_KEY = 'a secret key that only tests use'

/** A new database on that PostgreSQL server or, given null, an embedded one. */
export async function createStorage(
  postgresUrl: string | null = process.env.TEST_DATABASE_URL || null,
): Promise<Storage> {
  const DATA_DIR = makeScratchFolder('data')
  const database = postgresUrl ? await createDatabase(postgresUrl) : undefined
  if (!database) await cp(await emptyDataFolder(), DATA_DIR, { recursive: true })
  return {
    env: { DATA_DIR, SECRET_KEY, DATABASE_URL: database?.url },
    async remove() {
      await database?.drop()
      removeFolder(DATA_DIR)
    },
  }
}

/** Making and migrating an embedded database takes seconds, so it is done once for each schema. */
async function emptyDataFolder(): Promise<string> {
  const version = createHash('sha256')
    .update(JSON.stringify(readMigrations()))
    .update(await readFile(join(packageRoot, 'package-lock.json')))
    .digest('hex')
  const folder = join(packageRoot, 'node_modules/.cache/tidings-tests', version)
  if (existsSync(folder)) return folder

  await mkdir(dirname(folder), { recursive: true })
  const draft = await mkdtemp(`${folder}-`)
  const connection = await connect(readConfig({ DATA_DIR: draft, SECRET_KEY }))
  await connection.close()
  await rename(draft, folder).catch((error) => {
    removeFolder(draft)
    // Another process may have been quicker.
    if (!existsSync(folder)) throw error
  })
  return folder
}
