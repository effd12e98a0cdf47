import { postKey, replyKey, targetKey } from '@/lib/bluesky/record-keys'
import type { Executor } from '@/lib/db/database'
import type { PostRow } from '@/lib/db/schema/posts'
import { replyKeys, type TargetRow } from '@/lib/db/schema/targets'

/** A record key for each part of a post on one account. */
export async function deriveRecordKeys(
  tx: Executor,
  post: PostRow,
  did: string,
): Promise<TargetRow['recordKeys']> {
  const target = targetKey(post.projectId, post.idempotencyKey ?? post.id, did)
  const reserve = (part: number): Promise<string> =>
    reserveReplyKey(tx, did, (clashes) => replyKey(target, part, post.dueAt, clashes))

  const keys: TargetRow['recordKeys'] = [post.content.replyTo ? await reserve(0) : postKey(target)]
  for (const _part of post.content.thread ?? []) keys.push(await reserve(keys.length))
  return keys
}

async function reserveReplyKey(
  tx: Executor,
  did: string,
  keyAfter: (clashes: number) => string,
): Promise<string> {
  for (let clashes = 0; ; clashes++) {
    const [reserved] = await tx
      .insert(replyKeys)
      .values({ did, recordKey: keyAfter(clashes) })
      .onConflictDoNothing()
      .returning()
    if (reserved) return reserved.recordKey
  }
}
