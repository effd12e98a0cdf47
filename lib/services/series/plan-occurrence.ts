import { and, eq, inArray } from 'drizzle-orm'
import { Problem } from '@/lib/contract/problems'
import { SECOND } from '@/lib/core/durations'
import { nextOccurrence } from '@/lib/core/recurrence'
import type { Transaction } from '@/lib/db/database'
import { accounts } from '@/lib/db/schema/accounts'
import { occurrences, type SeriesRow } from '@/lib/db/schema/series'
import { type Audience, loadAudience } from '../posts/audience'
import { type PostPlan, planPost } from '../posts/plan'

/** The ordinary post that an occurrence becomes. */
export async function planOccurrence(
  tx: Transaction,
  row: SeriesRow,
  occursAt: Date,
  publishAt: Date,
): Promise<PostPlan> {
  const audience = await loadRemainingAudience(tx, row)
  // It is missed once the next one is due, so no outage ends with several going out together.
  const following = nextOccurrence(row.recurrence, occursAt)?.getTime() ?? Infinity
  const gapSeconds = Math.floor((following - occursAt.getTime()) / SECOND)
  return planPost(row, {
    audience,
    content: row.content,
    publishAt,
    idempotencyKey: `series:${row.id}:${row.revision}:${occursAt.toISOString()}`,
    maxDelaySeconds: Math.min(row.maxDelaySeconds ?? audience.maxDelaySeconds, gapSeconds),
    sourceId: row.id,
  })
}

/** With no post, the occurrence is skipped. */
export async function recordOccurrence(
  tx: Transaction,
  seriesId: string,
  occursAt: Date,
  postId: string | null,
): Promise<void> {
  await tx
    .insert(occurrences)
    .values({ seriesId, occursAt, postId })
    .onConflictDoUpdate({
      target: [occurrences.seriesId, occurrences.occursAt],
      set: { postId, withdrawn: false, edited: false, movedTo: null },
    })
}

/** One account's trouble does not stop the series for the others. */
async function loadRemainingAudience(
  tx: Transaction,
  { projectId, accountIds }: SeriesRow,
): Promise<Audience> {
  const gone = await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(and(inArray(accounts.id, accountIds), eq(accounts.status, 'disconnected')))
  const remaining = accountIds.filter((accountId) => !gone.some(({ id }) => id === accountId))
  if (remaining.length === 0)
    throw new Problem(
      'account_disconnected',
      'Its accounts were disconnected. Connect one again, or edit the series.',
    )
  const audience = await loadAudience(tx, projectId, remaining)
  // Nobody is there to be refused. If a login does end first, the post waits for it and raises an alert.
  return { ...audience, accounts: audience.accounts.map((account) => ({ ...account, loginExpiresAt: null })) }
}
