import { and, ne, type SQL, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { CalendarEntry } from '@/lib/contract/post'
import type { CalendarInput } from '@/lib/contract/posts'
import { bulkRows } from '@/lib/db/bulk-rows'
import { posts } from '@/lib/db/schema/posts'
import { targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { excerptOf } from './excerpt'
import { matchingPosts } from './filters'

const MAX_ENTRIES = 5000

type BriefPost = Omit<CalendarEntry, 'accountIds' | 'held' | 'deleted'>

interface BriefTarget {
  postId: string
  accountId: string
  held: boolean
  deleted: boolean
}

export async function getCalendar(
  ctx: Context,
  actor: Actor,
  input: CalendarInput,
): Promise<{ entries: CalendarEntry[]; truncated: boolean }> {
  const wanted = and(
    matchingPosts(actor.projectId, input),
    input.status ? undefined : ne(posts.status, 'cancelled'),
  )
  const found = await findPosts(ctx, wanted)
  const shown = found.slice(0, MAX_ENTRIES)
  const targetsOf = Map.groupBy(await findTargets(ctx, shown), ({ postId }) => postId)
  const entries = shown.map((post) => {
    const aimed = targetsOf.get(post.id) ?? []
    return Object.assign(post, {
      accountIds: aimed.map(({ accountId }) => accountId),
      held: aimed.some(({ held }) => held),
      deleted: aimed.every(({ deleted }) => deleted),
    })
  })
  return { entries, truncated: found.length > MAX_ENTRIES }
}

function findPosts(ctx: Context, wanted: SQL | undefined): Promise<BriefPost[]> {
  return bulkRows<BriefPost>(
    ctx.db,
    {
      id: posts.id,
      status: posts.status,
      dueAt: sql`to_char(${posts.dueAt} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`,
      excerpt: excerptOf(posts.content),
      parts: sql`1 + coalesce(jsonb_array_length(${posts.content} -> 'thread'), 0)`,
      mediaCount: sql`coalesce(jsonb_array_length(${posts.content} -> 'media'), 0)`,
      sourceId: posts.sourceId,
    },
    sql`${posts} where ${wanted} order by ${posts.dueAt}, ${posts.id} limit ${MAX_ENTRIES + 1}`,
  )
}

function findTargets(ctx: Context, shown: BriefPost[]): Promise<BriefTarget[]> {
  const postIds = JSON.stringify(shown.map(({ id }) => id))
  return bulkRows<BriefTarget>(
    ctx.db,
    {
      postId: targets.postId,
      accountId: targets.accountId,
      held: targets.held,
      deleted: sql`${targets.deletedAt} is not null`,
    },
    sql`${targets} where ${targets.postId} in (select json_array_elements_text(${postIds}::json)) order by ${targets.position}`,
  )
}
