import { z } from 'zod'
import { readRecord } from './repo'
import { type Endpoint, serverTextSchema } from './xrpc'

const MAX_AVATAR_BYTES = 2_000_000

const profileSchema = z
  .object({
    displayName: serverTextSchema.optional(),
    avatar: z.object({ ref: z.object({ $link: z.string().regex(/^\w{8,200}$/) }) }).optional(),
  })
  .catch({})

/** Read from the account's own PDS, so that it works with no AppView. */
export async function readProfile(
  pds: Endpoint,
  did: string,
): Promise<{ displayName: string | null; avatarCid: string | null }> {
  const record = await readRecord(pds, did, { collection: 'app.bsky.actor.profile', rkey: 'self' })
  const { displayName, avatar } = profileSchema.parse(record?.value)
  return { displayName: displayName || null, avatarCid: avatar?.ref.$link ?? null }
}

export async function readAvatar(pds: Endpoint, did: string, cid: string): Promise<Buffer> {
  const response = await pds.fetch(`/xrpc/com.atproto.sync.getBlob?${new URLSearchParams({ did, cid })}`, {
    maxBytes: MAX_AVATAR_BYTES,
  })
  if (!response.ok) throw new Error(`The PDS answered ${response.status} for an avatar.`)
  return Buffer.from(await response.arrayBuffer())
}
