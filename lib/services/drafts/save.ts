import { and, eq, ne } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { type Draft, defaultDraftKey, type SaveDraftInput } from '@/lib/contract/drafts'
import { invalid, Problem } from '@/lib/contract/problems'
import { sameJson } from '@/lib/core/same-json'
import { drafts } from '@/lib/db/schema/drafts'
import type { Actor } from '../actor'
import { draftColumns, isDraft, savedColumns, toDraft } from './row'

const DRAFT_ID = /^drf_\w{1,60}$/

/**
 * Saving what the draft already holds succeeds at any revision and changes nothing, so a save whose reply was
 * lost can be sent again. Saving a deleted draft brings it back: someone is still writing it.
 */
export async function saveDraft(ctx: Context, actor: Actor, input: SaveDraftInput): Promise<Draft> {
  const { draftId, revision, content, idempotencyKey = defaultDraftKey(draftId) } = input
  if (!DRAFT_ID.test(draftId)) {
    throw invalid([{ path: 'draftId', message: 'Use drf_ and up to 60 letters, digits or underscores.' }])
  }
  const next = { ...savedColumns(actor, content), revision: revision + 1 }

  const row = await ctx.db.transaction(async (tx) => {
    await tx
      .insert(drafts)
      .values({ id: draftId, projectId: actor.projectId, idempotencyKey, ...next })
      .onConflictDoNothing()
    await tx
      .update(drafts)
      .set(next)
      .where(and(isDraft(actor, draftId), eq(drafts.revision, revision), ne(drafts.content, content)))
    const [current] = await tx.select(draftColumns).from(drafts).where(isDraft(actor, draftId))
    return current
  })

  if (!row) throw new Problem('conflict', 'Another draft has this idempotency key. Give each its own.')
  if (!sameJson(row.content, content)) throw changedElsewhere(row.revision)
  return toDraft(row)
}

export function changedElsewhere(revision: number): Problem {
  return new Problem(
    'draft_conflict',
    `This draft was changed elsewhere and is now at revision ${revision}. Read it, then send that revision.`,
  )
}
