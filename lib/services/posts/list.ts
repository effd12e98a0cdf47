import { and, asc, desc, type SQL, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Post } from '@/lib/contract/post'
import type { ListPostsInput } from '@/lib/contract/posts'
import { posts } from '@/lib/db/schema/posts'
import type { Actor } from '../actor'
import { pageOf, readTimeCursor, timeCursor } from '../paging'
import { matchingPosts } from './filters'
import { withTargets } from './present'

export async function listPosts(
  ctx: Context,
  actor: Actor,
  { order, limit, cursor, ...filters }: ListPostsInput,
): Promise<{ posts: Post[]; nextCursor: string | null }> {
  const direction = order === 'asc' ? asc : desc
  // One snapshot, so that no post's status disagrees with its targets'.
  return ctx.db.transaction(
    async (tx) => {
      const found = await tx
        .select()
        .from(posts)
        .where(and(matchingPosts(actor.projectId, filters), cursor ? beyond(cursor, order) : undefined))
        .orderBy(direction(posts.dueAt), direction(posts.id))
        .limit(limit + 1)
      const { items, nextCursor } = pageOf(found, limit, ({ dueAt, id }) => timeCursor(dueAt, id))
      return { posts: await withTargets(tx, items), nextCursor }
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  )
}

function beyond(cursor: string, order: ListPostsInput['order']): SQL {
  const { time, id } = readTimeCursor(cursor)
  return sql`(${posts.dueAt}, ${posts.id}) ${order === 'asc' ? sql`>` : sql`<`} (${time}::timestamptz, ${id})`
}
