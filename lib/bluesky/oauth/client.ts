import {
  JoseKey,
  NodeOAuthClient,
  type NodeOAuthClientOptions,
  type NodeSavedSession,
  type OAuthClientMetadataInput,
  type ResolvedHandle,
  requestLocalLock,
} from '@atproto/oauth-client-node'
import type { Context } from '@/lib/context'
import { resolveHandle } from '../identity'
import { clientKey } from './client-key'

/** What the vault holds for an account that was connected with OAuth. */
export interface OAuthCredentials extends NodeSavedSession {
  /** Tokens belong to the client that got them, whatever becomes of PORT or PUBLIC_URL. */
  client: OAuthClientMetadataInput
}

type Stores = Pick<NodeOAuthClientOptions, 'stateStore' | 'sessionStore'>

export function storeIn<Value>(values: Map<string, Value>): {
  get(key: string): Value | undefined
  set(key: string, value: Value): void
  del(key: string): void
} {
  return {
    get: (key) => values.get(key),
    set: (key, value) => void values.set(key, value),
    del: (key) => void values.delete(key),
  }
}

/**
 * A client for one exchange. The library keeps sessions by DID, but two projects may each have their own login
 * of one account. So it is given stores in memory, and its caller moves what matters to and from the database.
 */
export async function createOAuthClient(
  ctx: Context,
  clientMetadata: OAuthClientMetadataInput,
  stores: Partial<Stores> = {},
): Promise<NodeOAuthClient> {
  const confidential = clientMetadata.token_endpoint_auth_method === 'private_key_jwt'
  return new NodeOAuthClient({
    clientMetadata,
    keyset: confidential ? [await JoseKey.fromJWK({ ...clientKey(ctx.vault).privateKey })] : undefined,
    stateStore: storeIn(new Map()),
    sessionStore: storeIn(new Map()),
    ...stores,
    requestLock: requestLocalLock,
    plcDirectoryUrl: ctx.config.plcUrl,
    handleResolver: { resolve: async (handle) => (await resolveHandle(ctx, handle)) as ResolvedHandle },
    // The guarded fetch decides which hosts may be plain HTTP.
    allowHttp: true,
    async fetch(input, init): Promise<Response> {
      const request = new Request(input, init)
      const { url, method, headers, redirect, signal } = request
      const body = request.body && (await request.text())
      const trusted = method === 'GET' && url.startsWith(`${ctx.config.plcUrl}/`)
      return ctx.fetch(url, { method, headers, redirect, signal, body, trusted })
    },
  })
}

/** The library wraps an error several times over. The innermost says what went wrong. */
export function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : []
}
