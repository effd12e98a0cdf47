import { and, desc, eq, isNull, type SQL, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Draft, ListDraftsInput } from '@/lib/contract/drafts'
import { drafts } from '@/lib/db/schema/drafts'
import type { Actor } from '../actor'
import { pageOf, readTimeCursor, timeCursor } from '../paging'
import { draftColumns, toDraft, usedBy } from './row'

export async function listDrafts(
  ctx: Context,
  actor: Actor,
  { limit, cursor }: ListDraftsInput,
): Promise<{ drafts: Draft[]; nextCursor: string | null }> {
  const rows = await ctx.db
    .select(draftColumns)
    .from(drafts)
    .where(and(eq(drafts.projectId, actor.projectId), isNull(usedBy), cursor ? olderThan(cursor) : undefined))
    .orderBy(desc(drafts.updatedAt), desc(drafts.id))
    .limit(limit + 1)
  const { items, nextCursor } = pageOf(rows, limit, (last) => timeCursor(last.updatedAt, last.id))
  return { drafts: items.map(toDraft), nextCursor }
}

function olderThan(cursor: string): SQL {
  const { time, id } = readTimeCursor(cursor)
  return sql`(${drafts.updatedAt}, ${drafts.id}) < (${time}, ${id})`
}
