import { createECDH } from 'node:crypto'
import type { Vault } from '@/lib/vault'

const COORDINATE_BYTES = 32

interface PublicKey {
  kty: 'EC'
  crv: 'P-256'
  alg: 'ES256'
  kid: string
  x: string
  y: string
}

/** The key that signs for a confidential client. It follows from SECRET_KEY, so every process has the same one. */
export function clientKey(vault: Vault): { publicKey: PublicKey; privateKey: PublicKey & { d: string } } {
  const d = vault.derive('oauth-client-key')
  const curve = createECDH('prime256v1')
  curve.setPrivateKey(d, 'base64url')
  const point = curve.getPublicKey().subarray(1)
  const x = point.toString('base64url', 0, COORDINATE_BYTES)
  const y = point.toString('base64url', COORDINATE_BYTES)
  const publicKey: PublicKey = { kty: 'EC', crv: 'P-256', alg: 'ES256', kid: x.slice(0, 16), x, y }
  return { publicKey, privateKey: { ...publicKey, d } }
}
