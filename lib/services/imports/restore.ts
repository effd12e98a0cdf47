import { and, eq, isNotNull, sql } from 'drizzle-orm'
import { paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import { isRefused } from '@/lib/contract/problems'
import type { Transaction } from '@/lib/db/database'
import { drafts } from '@/lib/db/schema/drafts'
import { importedRows, imports, type ReplacedRow, replacedRows } from '@/lib/db/schema/imports'
import { posts } from '@/lib/db/schema/posts'
import { targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { addDrafts } from '../drafts/add-many'
import { inheritFollowUps } from '../follow-ups/inherit'
import { loadAudience } from '../posts/audience'
import { insertPosts } from '../posts/insert'
import { type PostPlan, planPost } from '../posts/plan'
import { type Earlier, isImportedRow, isWaiting, keepStanding } from './earlier'
import { importKey } from './entry'
import { idsByTime } from './ids-by-time'
import { supersede } from './supersede'

/** Puts back the posts and drafts that an import replaced, in place of their successors, and counts them. */
export async function restoreReplaced(ctx: Context, actor: Actor, importId: string): Promise<number> {
  const ofImport = eq(replacedRows.importId, importId)
  const fingerprints = await idsByTime(
    ctx.db,
    sql`select fingerprint as id, publish_at as at from ${replacedRows} join ${importedRows} using (fingerprint)
      where ${ofImport} and ${importedRows.projectId} = ${actor.projectId}`,
  )
  let restored = 0
  for await (const fingerprint of paced(fingerprints)) {
    const [replaced] = await ctx.db
      .select()
      .from(replacedRows)
      .where(and(ofImport, eq(replacedRows.fingerprint, fingerprint)))
    try {
      if (replaced && (await ctx.db.transaction((tx) => restore(tx, actor, replaced)))) restored++
    } catch (error) {
      // It can no longer be posted: its account was disconnected, say, or its files are gone.
      if (!isRefused(error)) throw error
    }
  }
  return restored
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
  const earlier = plan?.post ?? draft
  if (!earlier || (await isUndone(tx, earlier.sourceId))) return false

  const { isStored } = await supersede(tx, actor, successor, plan)
  if (postId && plan && !isStored) await insertInPlaceOf(tx, postId, plan)
  // A replacement with no source would inherit this import's, and be cancelled with the rest of it.
  if (plan && !plan.post.sourceId)
    await tx.update(posts).set({ sourceId: null }).where(eq(posts.id, plan.post.id))
  if (draft) await addDrafts(tx, actor, [{ ...draft, idempotencyKey: key }])
  await tx.update(importedRows).set({ retired: false, revision }).where(isTheRow)
  return true
}

async function isUndone(tx: Transaction, importId: string | null): Promise<boolean> {
  return (await tx.$count(imports, and(eq(imports.id, importId ?? ''), isNotNull(imports.undoneAt)))) > 0
}

/** A draft stood between the two. Without the link, the cancelled post's file would schedule it a second time. */
async function insertInPlaceOf(tx: Transaction, cancelledId: string, plan: PostPlan): Promise<void> {
  await insertPosts(tx, [{ ...plan, post: { ...plan.post, replaces: cancelledId } }])
  await inheritFollowUps(tx, cancelledId, plan.post.id)
  await tx.update(posts).set({ replacedBy: plan.post.id }).where(eq(posts.id, cancelledId))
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
