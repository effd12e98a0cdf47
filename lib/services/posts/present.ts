import { inArray } from 'drizzle-orm'
import { postUri } from '@/lib/bluesky/records'
import type { Post, Target } from '@/lib/contract/post'
import type { Executor } from '@/lib/db/database'
import type { PostRow } from '@/lib/db/schema/posts'
import { type TargetRow, targets } from '@/lib/db/schema/targets'

export function toTarget(row: TargetRow): Target {
  return {
    id: row.id,
    accountId: row.accountId,
    status: row.status,
    uri: postUri(row.did, row.recordKeys[0]),
    url: `https://bsky.app/profile/${row.did}/post/${row.recordKeys[0]}`,
    cid: row.cid,
    publishedAt: row.publishedAt?.toISOString() ?? null,
    deletedAt: row.deletedAt?.toISOString() ?? null,
    nextAttemptAt: row.nextAttemptAt?.toISOString() ?? null,
    held: row.held,
    error: row.error,
  }
}

export function toPost(row: PostRow, targetRows: TargetRow[]): Post {
  return {
    id: row.id,
    idempotencyKey: row.idempotencyKey,
    status: row.status,
    ...row.content,
    publishAt: row.publishAt?.toISOString() ?? null,
    dueAt: row.dueAt.toISOString(),
    maxDelaySeconds: row.maxDelaySeconds,
    createdAt: row.createdAt.toISOString(),
    author: row.author,
    sourceId: row.sourceId,
    replaces: row.replaces,
    replacedBy: row.replacedBy,
    retriedBy: row.retriedBy,
    dismissed: row.dismissed,
    targets: targetRows.toSorted((a, b) => a.position - b.position).map(toTarget),
  }
}

export async function withTargets(db: Executor, postRows: PostRow[]): Promise<Post[]> {
  if (postRows.length === 0) return []
  const targetRows = await db
    .select()
    .from(targets)
    .where(
      inArray(
        targets.postId,
        postRows.map(({ id }) => id),
      ),
    )
  const byPost = Map.groupBy(targetRows, ({ postId }) => postId)
  return postRows.map((row) => toPost(row, byPost.get(row.id) ?? []))
}
