import { and, countDistinct, eq, inArray, isNotNull, isNull, lte, not, type SQL } from 'drizzle-orm'
import { batchesOf } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import { targetErrors } from '@/lib/core/next-step'
import type { Executor } from '@/lib/db/database'
import { accounts } from '@/lib/db/schema/accounts'
import { projects } from '@/lib/db/schema/projects'
import { targets } from '@/lib/db/schema/targets'
import { holdDueFollowUps } from '../follow-ups/hold'
import { isInTrouble } from '../posts/filters'
import { isPaused } from '../publishing/hold'

const BATCH = 200

/** A whole project, or one of its accounts. */
export interface PauseScope {
  projectId: string
  accountId?: string
}

export async function pause(ctx: Context, scope: PauseScope): Promise<void> {
  const { table, row } = switchOf(scope)
  await ctx.db
    .update(table)
    .set({ pausedAt: new Date() })
    .where(and(row, isNull(table.pausedAt)))
}

/** Ends a pause, and counts the posts that fell due during it. They stay held, so nothing floods out. */
export async function resume(ctx: Context, scope: PauseScope): Promise<number> {
  const { table, row } = switchOf(scope)
  const inScope = and(
    eq(targets.projectId, scope.projectId),
    scope.accountId ? eq(targets.accountId, scope.accountId) : undefined,
  )
  // The publisher holds each target as it falls due, but no worker may have been running.
  await holdInBatches(ctx.db, inScope)
  return ctx.db.transaction(async (tx) => {
    await holdDue(tx, inScope)
    await holdDueFollowUps(tx, scope.projectId)
    await tx.update(table).set({ pausedAt: null }).where(row)
    const [held] = await tx
      .select({ posts: countDistinct(targets.postId) })
      .from(targets)
      .where(and(inScope, isInTrouble, eq(targets.held, true)))
    return held?.posts ?? 0
  })
}

function isDueInPause(): SQL | undefined {
  return and(isNotNull(targets.wakeAt), lte(targets.dueAt, new Date()), not(targets.held), isPaused)
}

async function holdDue(db: Executor, which: SQL | undefined): Promise<void> {
  await db.update(targets).set({ held: true, error: targetErrors.paused }).where(and(which, isDueInPause()))
}

/** Leaves to the transaction that ends the pause only what falls due meanwhile. */
async function holdInBatches(db: Executor, which: SQL | undefined): Promise<void> {
  const due = await db.select({ id: targets.id }).from(targets).where(and(which, isDueInPause()))
  for (const batch of batchesOf(due, BATCH))
    await holdDue(
      db,
      inArray(
        targets.id,
        batch.map(({ id }) => id),
      ),
    )
}

function switchOf({ projectId, accountId }: PauseScope): {
  table: typeof projects | typeof accounts
  row: SQL | undefined
} {
  return accountId
    ? { table: accounts, row: and(eq(accounts.id, accountId), eq(accounts.projectId, projectId)) }
    : { table: projects, row: eq(projects.id, projectId) }
}
