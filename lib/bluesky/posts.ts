import { isValidDid } from '@atproto/syntax'
import { z } from 'zod'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { parsePostUrl } from '@/lib/core/post-url'
import { isRefusal } from './errors'
import { resolveHandle, resolvePds } from './identity'
import { type StrongRef, strongRefSchema } from './preparation'
import { POST_COLLECTION, postUri } from './records'
import { readRecord } from './repo'
import { type Endpoint, endpointAt } from './xrpc'

export interface FoundPost {
  ref: StrongRef
  /** The first post of its thread. */
  root: StrongRef
  text: string
  /** DIDs. */
  mentions: string[]
  did: string
  rkey: string
  pds: Endpoint
}

const postSchema = z.object({
  text: z.string().catch(''),
  facets: z.array(z.object({ features: z.array(z.object({ did: z.string().optional() })) })).catch([]),
  reply: z.object({ root: strongRefSchema }).optional().catch(undefined),
})

export function noSuchPost(url: string): Problem {
  return new Problem('invalid_link', `There is no post at ${url}. It may have been deleted.`)
}

async function locate(ctx: Context, url: string): Promise<{ did: string; rkey: string } | null> {
  const address = parsePostUrl(url)
  if (!address) return null
  const did = isValidDid(address.actor) ? address.actor : await resolveHandle(ctx, address.actor)
  return did ? { did, rkey: address.rkey } : null
}

/** The one spelling of a post's address, whether or not the post is still there. */
export async function resolvePostUri(ctx: Context, url: string): Promise<string> {
  const location = await locate(ctx, url)
  if (!location) throw noSuchPost(url)
  return postUri(location.did, location.rkey)
}

/** Reads a post from its author's PDS, so that no AppView is needed. Null if it cannot be had; a failed read throws. */
export async function findPost(ctx: Context, url: string): Promise<FoundPost | null> {
  const location = await locate(ctx, url)
  if (!location) return null
  const { did, rkey } = location
  try {
    const pds = endpointAt(ctx, await resolvePds(ctx, did))
    const record = await readRecord(pds, did, { collection: POST_COLLECTION, rkey })
    if (!record) return null
    const { text, facets, reply } = postSchema.parse(record.value)
    const mentions = facets.flatMap(({ features }) => features.flatMap((feature) => feature.did ?? []))
    const ref = { uri: postUri(did, rkey), cid: record.cid }
    return { ref, root: reply?.root ?? ref, text, mentions, did, rkey, pds }
  } catch (error) {
    // An unknown DID, or an account that is deactivated or taken down.
    if (isRefusal(error)) return null
    throw error
  }
}
