import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto'

const NONCE_BYTES = 12
const TAG_BYTES = 16

/** Keeps secrets that must be read back, such as Bluesky logins, encrypted at rest. */
export interface Vault {
  seal(text: string): string
  /** Throws if the text was sealed under another key, or altered. */
  open(sealed: string): string
  /** A secret for one purpose, which tells nothing about any other. */
  derive(purpose: string): string
}

export function createVault(secretKey: string): Vault {
  const keyFor = (purpose: string): Buffer =>
    Buffer.from(hkdfSync('sha256', secretKey, 'tidings', purpose, 32))
  const key = keyFor('vault')
  return {
    seal(text) {
      const nonce = randomBytes(NONCE_BYTES)
      const cipher = createCipheriv('aes-256-gcm', key, nonce)
      return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString(
        'base64url',
      )
    },
    open(sealed) {
      const bytes = Buffer.from(sealed, 'base64url')
      const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES))
      decipher.setAuthTag(bytes.subarray(-TAG_BYTES))
      return Buffer.concat([
        decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
        decipher.final(),
      ]).toString()
    },
    derive: (purpose) => keyFor(`derived:${purpose}`).toString('base64url'),
  }
}
