import { and, eq, isNull } from 'drizzle-orm'
import { Problem } from '@/lib/contract/problems'
import type { Transaction } from '@/lib/db/database'
import { drafts } from '@/lib/db/schema/drafts'
import { importedRows, type ReplacedRow } from '@/lib/db/schema/imports'
import type { Actor } from '../actor'
import { usedBy } from '../drafts/row'
import { cancelPosts } from '../posts/cancel'
import type { PostPlan } from '../posts/plan'
import { replacePost } from '../posts/replace'
import { type Earlier, isImportedRow, isWaiting } from './earlier'
import { importKey } from './entry'

interface Superseded {
  /** Absent if it had gone out, and so stays. */
  removed?: Pick<ReplacedRow, 'postId' | 'draft'>
  /** One post took the place of another, so the plan needs no inserting. */
  isStored: boolean
}

/** Takes away a version of a row, for one that is a post if it has a plan, and otherwise a draft. */
export async function supersede(
  tx: Transaction,
  actor: Actor,
  earlier: Earlier,
  plan: PostPlan | undefined,
): Promise<Superseded> {
  const { projectId } = actor
  const { post } = earlier
  await tx.update(importedRows).set({ retired: true }).where(isImportedRow(projectId, earlier.fingerprint))
  if (!isWaiting(earlier)) return { isStored: false }
  if (!post)
    return { removed: { postId: null, draft: await takeDraft(tx, projectId, earlier) }, isStored: false }

  if (plan) await replacePost(tx, actor, post.id, plan)
  else if ((await cancelPosts(tx, [post.id])).length === 0) throw changedMeanwhile()
  return { removed: { postId: post.id, draft: null }, isStored: plan !== undefined }
}

async function takeDraft(
  tx: Transaction,
  projectId: string,
  earlier: Earlier,
): Promise<ReplacedRow['draft']> {
  const [draft] = await tx
    .delete(drafts)
    .where(
      and(eq(drafts.projectId, projectId), eq(drafts.idempotencyKey, importKey(earlier)), isNull(usedBy)),
    )
    .returning({ content: drafts.content, sourceId: drafts.sourceId })
  if (!draft) throw changedMeanwhile()
  return { content: draft.content, sourceId: draft.sourceId ?? '' }
}

function changedMeanwhile(): Problem {
  return new Problem('not_replaceable', 'Its earlier version changed during the import. Send the file again.')
}
