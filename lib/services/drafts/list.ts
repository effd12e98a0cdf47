import { and, desc, eq, isNull, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Draft, ListDraftsInput } from '@/lib/contract/drafts'
import { invalid } from '@/lib/contract/problems'
import { drafts } from '@/lib/db/schema/drafts'
import type { Actor } from '../actor'
import { draftColumns, toDraft, usedBy } from './row'

export async function listDrafts(
  ctx: Context,
  actor: Actor,
  { limit, cursor }: ListDraftsInput,
): Promise<{ drafts: Draft[]; nextCursor: string | null }> {
  const [, time, id] = cursor?.match(/^(\d{13})\.(.+)$/) ?? []
  if (cursor && !id) throw invalid([{ path: 'cursor', message: 'Pass a nextCursor unchanged.' }])
  const after = id
    ? sql`(${drafts.updatedAt}, ${drafts.id}) < (${new Date(Number(time)).toISOString()}, ${id})`
    : undefined
  const rows = await ctx.db
    .select(draftColumns)
    .from(drafts)
    .where(and(eq(drafts.projectId, actor.projectId), isNull(usedBy), after))
    .orderBy(desc(drafts.updatedAt), desc(drafts.id))
    .limit(limit + 1)
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return {
    drafts: rows.slice(0, limit).map(toDraft),
    nextCursor: last ? `${last.updatedAt.getTime()}.${last.id}` : null,
  }
}
