import type { DraftContent } from '@/lib/contract/drafts'
import { newId } from '@/lib/core/ids'
import type { Executor } from '@/lib/db/database'
import { drafts } from '@/lib/db/schema/drafts'
import type { Actor } from '../actor'
import { savedColumns } from './row'

export interface NewDraft {
  idempotencyKey: string
  content: DraftContent
  sourceId: string
}

/** Adds a batch in one statement, leaving alone any draft whose key exists. Returns the keys that were new. */
export async function addDrafts(db: Executor, actor: Actor, batch: NewDraft[]): Promise<string[]> {
  if (batch.length === 0) return []
  const rows = batch.map(({ idempotencyKey, content, sourceId }) => ({
    id: newId('drf'),
    projectId: actor.projectId,
    idempotencyKey,
    sourceId,
    revision: 1,
    ...savedColumns(actor, content),
  }))
  const added = await db
    .insert(drafts)
    .values(rows)
    .onConflictDoNothing()
    .returning({ key: drafts.idempotencyKey })
  return added.map(({ key }) => key)
}
