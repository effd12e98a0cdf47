import { sql } from 'drizzle-orm'
import { postKey, replyKey, targetKey } from '@/lib/bluesky/record-keys'
import { type Executor, rows } from '@/lib/db/database'
import type { PostRow } from '@/lib/db/schema/posts'
import type { TargetRow } from '@/lib/db/schema/targets'

type RecordKeys = TargetRow['recordKeys']

/** A record key for each part of a post on one account. */
export async function deriveRecordKeys(tx: Executor, post: PostRow, did: string): Promise<RecordKeys> {
  const { replyTo, thread = [] } = post.content
  const target = targetKey(post.projectId, post.idempotencyKey ?? post.id, did)
  const keys: RecordKeys = [postKey(target)]
  let replies = [...(replyTo ? [0] : []), ...thread.map((_, index) => index + 1)]
  for (let clashes = 0; replies.length > 0; clashes++) {
    const wanted = replies.map((part) => ({ part, key: replyKey(target, part, post.dueAt, clashes) }))
    const reserved = await reserve(
      tx,
      did,
      wanted.map(({ key }) => key),
    )
    replies = []
    // Taking it out of the set keeps two parts that clash with each other from sharing a key.
    for (const { part, key } of wanted)
      if (reserved.delete(key)) keys[part] = key
      else replies.push(part)
  }
  return keys
}

/** Gives those of the keys that were free. */
async function reserve(tx: Executor, did: string, keys: string[]): Promise<Set<string>> {
  const reserved = await rows<{ key: string }>(
    tx,
    sql`insert into reply_keys (did, record_key) select ${did}, unnest(${sql.param(keys)}::text[])
      on conflict do nothing returning record_key as key`,
  )
  return new Set(reserved.map(({ key }) => key))
}
