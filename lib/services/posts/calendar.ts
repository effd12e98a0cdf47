import { and, ne, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { CalendarEntry } from '@/lib/contract/post'
import type { CalendarInput } from '@/lib/contract/posts'
import { posts } from '@/lib/db/schema/posts'
import type { Actor } from '../actor'
import { excerptOf } from './excerpt'
import { matchingPosts } from './filters'

const MAX_ENTRIES = 5000

export async function getCalendar(
  ctx: Context,
  actor: Actor,
  input: CalendarInput,
): Promise<{ entries: CalendarEntry[]; truncated: boolean }> {
  const found = await ctx.db
    .select({
      id: posts.id,
      status: posts.status,
      dueAt: posts.dueAt,
      excerpt: excerptOf(posts.content),
      accountIds: sql<
        string[]
      >`array(select account_id from targets where post_id = posts.id order by position)`,
      parts: sql<number>`1 + coalesce(jsonb_array_length(content -> 'thread'), 0)`,
      mediaCount: sql<number>`coalesce(jsonb_array_length(content -> 'media'), 0)`,
      sourceId: posts.sourceId,
    })
    .from(posts)
    .where(
      and(matchingPosts(actor.projectId, input), input.status ? undefined : ne(posts.status, 'cancelled')),
    )
    .orderBy(posts.dueAt, posts.id)
    .limit(MAX_ENTRIES + 1)
  return {
    entries: found.slice(0, MAX_ENTRIES).map((entry) => ({ ...entry, dueAt: entry.dueAt.toISOString() })),
    truncated: found.length > MAX_ENTRIES,
  }
}
