import { and, asc, desc, inArray, type SQL, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Post } from '@/lib/contract/post'
import type { ListPostsInput } from '@/lib/contract/posts'
import { posts } from '@/lib/db/schema/posts'
import type { Actor } from '../actor'
import { pageOf, readTimeCursor, timeCursor } from '../paging'
import { accountPeriod } from './account-period'
import { matchingPosts } from './filters'
import { withTargets } from './present'

export async function listPosts(
  ctx: Context,
  actor: Actor,
  input: ListPostsInput,
): Promise<{ posts: Post[]; nextCursor: string | null }> {
  // One snapshot, so that no post's status disagrees with its targets'.
  return ctx.db.transaction(
    async (tx) => {
      // One plan for all values would walk a project's whole history in search of a rare word.
      await tx.execute(sql`set local plan_cache_mode = force_custom_plan`)
      const period = await accountPeriod(tx, input)
      const found = await tx
        .select()
        .from(posts)
        .where(inArray(posts.id, candidates(actor.projectId, { ...input, ...period })))
        .orderBy(inOrder(input.order))
        .limit(input.limit + 1)
      const { items, nextCursor } = pageOf(found, input.limit, ({ dueAt, id }) => timeCursor(dueAt, id))
      return { posts: await withTargets(tx, items), nextCursor }
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  )
}

/** The ids of a page of each status. An index gives posts in order for one status, but not for several. */
function candidates(projectId: string, { order, limit, cursor, status, ...filters }: ListPostsInput): SQL {
  const pages = Array.from(new Set(status ?? [undefined]), (one) => {
    const matching = matchingPosts(projectId, { ...filters, status: one && [one] })
    const wanted = and(matching, cursor ? beyond(cursor, order) : undefined)
    return sql`(select ${posts.id} from ${posts} where ${wanted} order by ${inOrder(order)} limit ${limit + 1})`
  })
  return sql`(${sql.join(pages, sql` union all `)})`
}

function inOrder(order: ListPostsInput['order']): SQL {
  const direction = order === 'asc' ? asc : desc
  return sql`${direction(posts.dueAt)}, ${direction(posts.id)}`
}

function beyond(cursor: string, order: ListPostsInput['order']): SQL {
  const { time, id } = readTimeCursor(cursor)
  return sql`(${posts.dueAt}, ${posts.id}) ${order === 'asc' ? sql`>` : sql`<`} (${time}::timestamptz, ${id})`
}
