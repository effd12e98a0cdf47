import { and, ne, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { CalendarEntry } from '@/lib/contract/post'
import type { CalendarInput } from '@/lib/contract/posts'
import { rows } from '@/lib/db/database'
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
  const wanted = and(
    matchingPosts(actor.projectId, input),
    input.status ? undefined : ne(posts.status, 'cancelled'),
  )
  // As one JSON value: decoding thousands of rows field by field takes longer than finding them.
  const [found] = await rows<{ entries: CalendarEntry[] | null }>(
    ctx.db,
    sql`
    select json_agg(entry) as entries from (
      select id, status, source_id as "sourceId", ${excerptOf(posts.content)} as excerpt,
        to_char(due_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "dueAt",
        array(select account_id from targets where post_id = posts.id order by position) as "accountIds",
        1 + coalesce(jsonb_array_length(content -> 'thread'), 0) as parts,
        coalesce(jsonb_array_length(content -> 'media'), 0) as "mediaCount"
      from posts where ${wanted} order by due_at, id limit ${MAX_ENTRIES + 1}
    ) entry`,
  )
  const entries = found?.entries ?? []
  return { entries: entries.slice(0, MAX_ENTRIES), truncated: entries.length > MAX_ENTRIES }
}
