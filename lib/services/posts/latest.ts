import { inArray, sql } from 'drizzle-orm'
import type { Executor } from '@/lib/db/database'
import { type PostRow, posts } from '@/lib/db/schema/posts'

export const versionColumns = {
  id: posts.id,
  status: posts.status,
  dueAt: posts.dueAt,
  replacedBy: posts.replacedBy,
  text: sql<string>`${posts.content} ->> 'text'`,
}
export type Version = Pick<PostRow, 'id' | 'status' | 'dueAt' | 'replacedBy'> & { text: string }

/** For each post, the one that stands in its place after any moves and edits, unless that was cancelled. */
export async function findLiveVersions(db: Executor, postIds: string[]): Promise<Map<string, Version>> {
  if (postIds.length === 0) return new Map()
  return followReplacements(db, await db.select(versionColumns).from(posts).where(inArray(posts.id, postIds)))
}

/** The same, for posts that have been read already. */
export async function followReplacements(db: Executor, found: Version[]): Promise<Map<string, Version>> {
  const successors = await findLiveVersions(
    db,
    found.flatMap(({ replacedBy }) => replacedBy ?? []),
  )
  return new Map(
    found.flatMap((post) => {
      const latest = post.replacedBy ? successors.get(post.replacedBy) : post
      return latest && latest.status !== 'cancelled' ? [[post.id, latest]] : []
    }),
  )
}
