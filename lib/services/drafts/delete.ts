import { and, eq, gt, isNotNull, lt, lte, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { DeleteDraftInput } from '@/lib/contract/drafts'
import { DAY } from '@/lib/core/durations'
import { drafts } from '@/lib/db/schema/drafts'
import type { Actor } from '../actor'
import { getDraft } from './get'
import { isDraft, usedBy } from './row'
import { changedElsewhere } from './save'

const KEEP_USED_MS = 7 * DAY
const BATCH = 500

export async function deleteDraft(ctx: Context, actor: Actor, input: DeleteDraftInput): Promise<void> {
  const { draftId, revision } = input
  const unchanged = revision === undefined ? undefined : eq(drafts.revision, revision)
  const deleted = await ctx.db
    .delete(drafts)
    .where(and(isDraft(actor, draftId), unchanged))
    .returning({ id: drafts.id })
  if (deleted.length === 0) throw changedElsewhere((await getDraft(ctx, actor, draftId)).revision)
}

/** A used draft stays for a while, so that a tab left open on it can say what became of it. */
export async function deleteUsedDrafts(ctx: Context): Promise<void> {
  const longAgo = new Date(Date.now() - KEEP_USED_MS)
  const place = sql`(${drafts.projectId}, ${drafts.id})`
  for (let after = sql`('', '')`; ; ) {
    const batch = await ctx.db
      .select({ projectId: drafts.projectId, id: drafts.id })
      .from(drafts)
      .where(gt(place, after))
      .orderBy(drafts.projectId, drafts.id)
      .limit(BATCH)
    const last = batch.at(-1)
    if (!last) return
    const through = sql`(${last.projectId}, ${last.id})`
    await ctx.db
      .delete(drafts)
      .where(and(gt(place, after), lte(place, through), lt(drafts.updatedAt, longAgo), isNotNull(usedBy)))
    after = through
  }
}
