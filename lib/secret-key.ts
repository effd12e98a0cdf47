import { randomBytes, randomUUID } from 'node:crypto'
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export function secretKeyPath(dataDir: string): string {
  return join(dataDir, 'secret-key')
}

/** The key kept in the data folder, generated on first use. */
export function storedSecretKey(dataDir: string): string {
  const path = secretKeyPath(dataDir)
  if (!existsSync(path)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    generate(path)
  }
  return readFileSync(path, 'utf8').trim()
}

// A link appears whole and never overwrites, so processes that start together agree on one key.
function generate(path: string): void {
  const draft = `${path}.${randomUUID()}`
  try {
    writeFileSync(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true })
    linkSync(draft, path)
  } catch (error) {
    if (!existsSync(path)) throw error
  } finally {
    rmSync(draft, { force: true })
  }
}
