import { and, eq, gt } from 'drizzle-orm'
import { paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import { isRefused } from '@/lib/contract/problems'
import type { Transaction } from '@/lib/db/database'
import { drafts } from '@/lib/db/schema/drafts'
import { importedRows, type ReplacedRow, replacedRows } from '@/lib/db/schema/imports'
import { posts } from '@/lib/db/schema/posts'
import { targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { addDrafts } from '../drafts/add-many'
import { loadAudience } from '../posts/audience'
import { insertPosts } from '../posts/insert'
import { type PostPlan, planPost } from '../posts/plan'
import { type Earlier, isImportedRow, isWaiting, keepStanding } from './earlier'
import { importKey } from './entry'
import { supersede } from './supersede'

const BATCH = 100

/** Puts back the posts and drafts that an import replaced, in place of their successors, and counts them. */
export async function restoreReplaced(ctx: Context, actor: Actor, importId: string): Promise<number> {
  let restored = 0
  for (let after = ''; ; ) {
    const batch = await ctx.db
      .select()
      .from(replacedRows)
      .where(and(eq(replacedRows.importId, importId), gt(replacedRows.fingerprint, after)))
      .orderBy(replacedRows.fingerprint)
      .limit(BATCH)
    if (batch.length === 0) return restored
    for await (const replaced of paced(batch)) {
      after = replaced.fingerprint
      try {
        if (await ctx.db.transaction((tx) => restore(tx, actor, replaced))) restored++
      } catch (error) {
        // It can no longer be posted: its account was disconnected, say, or its files are gone.
        if (!isRefused(error)) throw error
      }
    }
  }
}

async function restore(tx: Transaction, actor: Actor, replaced: ReplacedRow): Promise<boolean> {
  const { postId, draft, earlierFingerprint } = replaced
  const isTheRow = isImportedRow(actor.projectId, earlierFingerprint)
  const successor = await findSuccessor(tx, actor, replaced)
  // A post that was edited in an export has no row.
  const [row] = await tx.select().from(importedRows).where(isTheRow)
  if (!successor || row?.retired === false) return false

  const revision = (row?.revision ?? 0) + 1
  const key = importKey({ fingerprint: earlierFingerprint, revision })
  const plan = postId ? await planAgain(tx, actor, postId, row && key) : undefined
  if (!plan && !draft) return false

  const { isStored } = await supersede(tx, actor, successor, plan)
  if (plan && !isStored) await insertPosts(tx, [plan])
  // A replacement with no source would inherit this import's, and be cancelled with the rest of it.
  if (plan && !plan.post.sourceId)
    await tx.update(posts).set({ sourceId: null }).where(eq(posts.id, plan.post.id))
  if (draft) await addDrafts(tx, actor, [{ ...draft, idempotencyKey: key }])
  await tx.update(importedRows).set({ retired: false, revision }).where(isTheRow)
  return true
}

/** What the import put in its place, unless that has gone out, been cancelled or come from another import since. */
async function findSuccessor(
  tx: Transaction,
  { projectId }: Actor,
  { importId, fingerprint }: ReplacedRow,
): Promise<Earlier | undefined> {
  const rows = await tx.select().from(importedRows).where(isImportedRow(projectId, fingerprint))
  const [successor] = await keepStanding(tx, projectId, rows)
  if (!successor || !isWaiting(successor)) return undefined
  const [source] = successor.post
    ? await tx.select({ id: posts.sourceId }).from(posts).where(eq(posts.id, successor.post.id))
    : await tx
        .select({ id: drafts.sourceId })
        .from(drafts)
        .where(and(eq(drafts.projectId, projectId), eq(drafts.idempotencyKey, importKey(successor))))
  return source?.id === importId ? successor : undefined
}

/** A cancelled post never goes out, so it comes back as a copy. Undefined once its time has passed. */
async function planAgain(
  tx: Transaction,
  { projectId }: Actor,
  postId: string,
  idempotencyKey: string | undefined,
): Promise<PostPlan | undefined> {
  const [post] = await tx.select().from(posts).where(eq(posts.id, postId))
  if (!post || post.dueAt <= new Date()) return undefined
  const aimed = await tx.select().from(targets).where(eq(targets.postId, postId)).orderBy(targets.position)
  const accountIds = aimed.map(({ accountId }) => accountId)
  const { author, content, dueAt: publishAt, maxDelaySeconds, sourceId } = post
  const audience = await loadAudience(tx, projectId, accountIds)
  return planPost(
    { projectId, author },
    { audience, content, publishAt, maxDelaySeconds, sourceId, idempotencyKey },
  )
}
