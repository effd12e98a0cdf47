import type { Context } from '@/lib/context'
import type { Draft } from '@/lib/contract/drafts'
import { notFound } from '@/lib/contract/problems'
import { drafts } from '@/lib/db/schema/drafts'
import type { Actor } from '../actor'
import { draftColumns, isDraft, toDraft } from './row'

export async function getDraft(ctx: Context, actor: Actor, draftId: string): Promise<Draft> {
  const [row] = await ctx.db.select(draftColumns).from(drafts).where(isDraft(actor, draftId))
  if (!row) throw notFound('draft', draftId)
  return toDraft(row)
}
