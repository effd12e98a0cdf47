import { isValidDid, isValidHandle } from '@atproto/syntax'
import { z } from 'zod'
import type { Context } from '@/lib/context'
import { httpUrlSchema } from '@/lib/contract/fields'
import { BlueskyError, isRefusal } from './errors'
import { endpointAt, request, xrpc } from './xrpc'

export const didSchema = z.string().refine(isValidDid)

/** A DID document, reduced to the origin of the PDS that it names. */
export const pdsOfDocumentSchema = z
  .object({ service: z.array(z.object({ id: z.string(), serviceEndpoint: z.unknown() })).default([]) })
  .transform(({ service }) => {
    const { data } = httpUrlSchema.safeParse(
      service.find(({ id }) => id.endsWith('#atproto_pds'))?.serviceEndpoint,
    )
    return data && new URL(data).origin
  })

/** Null means that there is no such handle. A lookup that failed throws. */
export async function resolveHandle(ctx: Context, handle: string): Promise<string | null> {
  if (!isValidHandle(handle)) return null
  const directory = endpointAt(ctx, ctx.config.blueskyService, { trusted: true })
  try {
    const { did } = await xrpc(directory, 'com.atproto.identity.resolveHandle', {
      params: { handle: handle.toLowerCase() },
      answer: z.object({ did: didSchema }),
    })
    return did
  } catch (error) {
    if (isRefusal(error, 'InvalidRequest') || isRefusal(error, 'HandleNotFound')) return null
    throw error
  }
}

/** The origin of the PDS where an account lives. */
export async function resolvePds(ctx: Context, did: string): Promise<string> {
  const pds = await pdsInDocument(ctx, did)
  if (!pds)
    throw new BlueskyError({ kind: 'refused', error: 'NoPds' }, `The identity ${did} names no server.`)
  return pds
}

async function pdsInDocument(ctx: Context, did: string): Promise<string | undefined> {
  const [, method, id = ''] = did.split(':')
  if (method !== 'web')
    return request(endpointAt(ctx, ctx.config.plcUrl, { trusted: true }), `/${did}`, pdsOfDocumentSchema)
  const origin = URL.parse(`https://${id.replace(/%3A/i, ':')}`)?.origin
  return origin && request(endpointAt(ctx, origin), '/.well-known/did.json', pdsOfDocumentSchema)
}
