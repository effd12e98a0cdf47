import { createHmac } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { PDS_JWT_SECRET } from './pds'

interface Claims {
  sub?: string
  /** A service token names its account here. */
  iss?: string
  scope?: string
  iat: number
}

const AUTHORIZATION = /^(?:Bearer|DPoP) (?<header>[\w-]+)\.(?<payload>[\w-]+)\./

export function claimsOf({ authorization = '' }: IncomingHttpHeaders): Claims | undefined {
  const payload = AUTHORIZATION.exec(authorization)?.groups?.payload
  return payload ? JSON.parse(Buffer.from(payload, 'base64url').toString()) : undefined
}

/** Signs an older access token again with its expiry in the past, so that the PDS itself refuses it. */
export function expireIfIssuedBefore(headers: IncomingHttpHeaders, epochSeconds: number): void {
  const claims = claimsOf(headers)
  if (claims?.scope !== 'com.atproto.appPass' || claims.iat >= epochSeconds) return
  const payload = Buffer.from(JSON.stringify({ ...claims, exp: claims.iat - 1 })).toString('base64url')
  const signed = `${AUTHORIZATION.exec(headers.authorization ?? '')?.groups?.header}.${payload}`
  const signature = createHmac('sha256', PDS_JWT_SECRET).update(signed).digest('base64url')
  headers.authorization = `Bearer ${signed}.${signature}`
}
