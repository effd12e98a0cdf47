import { hash } from 'node:crypto'
import type { Context } from '@/lib/context'
import type { CreatedPost, CreatePostInput } from '@/lib/contract/posts'
import type { Actor } from '../actor'
import { findPost } from './get'

/** The answer for a key that has been used: its post, as it stands now. */
export async function findReplay(
  ctx: Context,
  actor: Actor,
  input: CreatePostInput,
): Promise<CreatedPost | null> {
  if (input.idempotencyKey === undefined) return null
  const found = await findPost(ctx.db, actor.projectId, 'idempotencyKey', input.idempotencyKey)
  if (!found) return null
  const differs = found.fingerprint !== '' && found.fingerprint !== fingerprintOf(input)
  return { post: found.post, replayed: true, ...(differs && { contentMismatch: true }) }
}

/** The same for requests that mean the same, whatever the order of fields and accounts or the time's offset. */
export function fingerprintOf({
  idempotencyKey: _key,
  accountIds,
  publishAt,
  ...rest
}: CreatePostInput): string {
  const meaning = {
    ...rest,
    accountIds: accountIds.toSorted(),
    publishAt: publishAt && Date.parse(publishAt),
  }
  const json = JSON.stringify(meaning, (_name, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  )
  return hash('sha256', json, 'base64url')
}
