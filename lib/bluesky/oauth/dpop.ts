import { hash, randomUUID } from 'node:crypto'
import { JoseKey } from '@atproto/oauth-client-node'
import type { Context } from '@/lib/context'
import { SECOND } from '@/lib/core/durations'
import { BlueskyError } from '../errors'
import type { FetchInit } from '../xrpc'
import type { OAuthCredentials } from './client'

/** The latest nonce of each PDS. It is the same for all who call that server, and no secret. */
const nonces = new Map<string, string>()

/** A key also lists the ways in which it can encrypt. */
const SIGNING_ALGORITHM = /^(?:[EPR]S\d|Ed)/

async function proof({ dpopJwk, tokenSet }: OAuthCredentials, method: string, url: URL): Promise<string> {
  const key = await JoseKey.fromJWK(dpopJwk)
  const alg = key.algorithms.find((name) => SIGNING_ALGORITHM.test(name)) ?? ''
  return key.createJwt(
    { alg, typ: 'dpop+jwt', jwk: key.bareJwk },
    {
      iat: Math.floor(Date.now() / SECOND),
      jti: randomUUID(),
      htm: method,
      htu: url.origin + url.pathname,
      nonce: nonces.get(url.origin),
      ath: hash('sha256', tokenSet.access_token, 'base64url'),
    },
  )
}

/**
 * A request with a proof of possession (RFC 9449). The library's own takes the refresh lock for every request and
 * may fetch metadata first, neither of which a post can afford at its due instant.
 */
export async function fetchWithProof(
  ctx: Context,
  credentials: OAuthCredentials,
  path: string,
  init: FetchInit,
): Promise<Response> {
  const url = new URL(path, credentials.tokenSet.aud)
  for (let tries = 1; ; tries++) {
    const dpop = await proof(credentials, init.method ?? 'GET', url)
    const authorization = `DPoP ${credentials.tokenSet.access_token}`
    const response = await ctx.fetch(url, { ...init, headers: { ...init.headers, authorization, dpop } })
    const nonce = response.headers.get('dpop-nonce')
    if (nonce) nonces.set(url.origin, nonce)

    const challenge = response.status === 401 && response.headers.get('www-authenticate')
    const [, error] = /error="(use_dpop_nonce|invalid_token)"/.exec(challenge || '') ?? []
    if (!error) return response
    await response.body?.cancel()
    if (error === 'invalid_token')
      throw new BlueskyError({ kind: 'token_expired' }, 'The access token has expired.')
    if (tries === 2) throw new BlueskyError({ kind: 'unsent' }, 'The PDS would not take its own nonce.')
  }
}
