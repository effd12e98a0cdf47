import { createHmac, randomBytes, randomUUID } from 'node:crypto'
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export function secretKeyPath(dataDir: string): string {
  return join(dataDir, 'secret-key')
}

/** Tells one key from another without revealing either. */
export function keyFingerprint(secretKey: string): string {
  return createHmac('sha256', secretKey).update('tidings key fingerprint').digest('base64url')
}

export function readStoredKey(dataDir: string): string | undefined {
  const path = secretKeyPath(dataDir)
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined
}

/** The key kept in the data folder, generated on first use. */
export function storedSecretKey(dataDir: string): string {
  return readStoredKey(dataDir) ?? generateKey(dataDir)
}

export function replaceStoredKey(dataDir: string, secretKey: string): void {
  store(dataDir, secretKey, renameSync)
}

function generateKey(dataDir: string): string {
  try {
    // A link never overwrites, so processes that start together agree on the first one's key.
    store(dataDir, randomBytes(32).toString('hex'), linkSync)
  } catch (error) {
    if (!existsSync(secretKeyPath(dataDir))) throw error
  }
  return storedSecretKey(dataDir)
}

function store(dataDir: string, secretKey: string, putInPlace: (draft: string, path: string) => void): void {
  const draft = `${secretKeyPath(dataDir)}.${randomUUID()}`
  mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  try {
    writeFileSync(draft, `${secretKey}\n`, { mode: 0o600, flush: true })
    putInPlace(draft, secretKeyPath(dataDir))
  } finally {
    rmSync(draft, { force: true })
  }
}
