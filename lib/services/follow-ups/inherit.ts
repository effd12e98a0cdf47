import { and, eq, inArray, ne } from 'drizzle-orm'
import { SECOND } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import type { Transaction } from '@/lib/db/database'
import { type FollowUpRow, followUps } from '@/lib/db/schema/follow-ups'
import { type TargetRow, targets } from '@/lib/db/schema/targets'

/** Hands the follow-ups of a post's unpublished targets to the post that replaces or retries it. */
export async function inheritFollowUps(tx: Transaction, fromPostId: string, toPostId: string): Promise<void> {
  const waiting = await tx
    .select({ followUp: followUps, old: targets })
    .from(followUps)
    .innerJoin(targets, eq(targets.id, followUps.targetId))
    .where(
      and(eq(targets.postId, fromPostId), ne(targets.status, 'published'), eq(followUps.status, 'pending')),
    )
  if (waiting.length === 0) return

  const all = await tx
    .select()
    .from(targets)
    .where(inArray(targets.postId, [fromPostId, toPostId]))
    .orderBy(targets.position)
  const olds = all.filter(({ postId }) => postId === fromPostId)
  const heirs = all.filter(({ postId }) => postId === toPostId)

  for (const { followUp, old } of waiting) {
    const heir =
      heirs.find(({ accountId }) => accountId === old.accountId) ??
      (followUp.kind === 'repost' ? heirs[0] : undefined)
    if (heir)
      await tx
        .update(followUps)
        .set(handOver(followUp, old, heir))
        .where(eq(followUps.id, followUp.id))
  }

  // A post that was to be deleted everywhere is also deleted from the accounts that it has gained.
  const deletions = waiting.filter(({ followUp }) => followUp.kind === 'delete')
  const [model] = deletions
  if (!model || !olds.every(({ id }) => deletions.some(({ old }) => old.id === id))) return
  for (const heir of heirs.filter((heir) => !olds.some(({ accountId }) => accountId === heir.accountId)))
    await tx
      .insert(followUps)
      .values({ ...model.followUp, ...handOver(model.followUp, model.old, heir), id: newId('flw') })
}

function handOver({ at, accountId }: FollowUpRow, old: TargetRow, heir: TargetRow): Partial<FollowUpRow> {
  return {
    targetId: heir.id,
    accountId: accountId === old.accountId ? heir.accountId : accountId,
    wakeAt: new Date(),
    // A post that has moved past a fixed time keeps its distance to it.
    ...(at && at <= heir.dueAt && { at: null, afterSeconds: Math.ceil((+at - +old.dueAt) / SECOND) }),
  }
}
