import { and, gte, inArray, lt, ne, sql } from 'drizzle-orm'
import { SECOND } from '@/lib/core/durations'
import type { Executor, Transaction } from '@/lib/db/database'
import { accounts } from '@/lib/db/schema/accounts'
import { targets } from '@/lib/db/schema/targets'
import { findComingOccurrences, type Period } from '../series/coming'

/** The instants at which accounts already post. */
export class TakenTimes {
  readonly #taken = new Map<string, Set<number>>()

  add(accountIds: string[], at: number): void {
    for (const accountId of accountIds)
      this.#taken.set(accountId, (this.#taken.get(accountId) ?? new Set<number>()).add(at))
  }

  isFree(accountIds: string[], at: number): boolean {
    return !accountIds.some((accountId) => this.#taken.get(accountId)?.has(at))
  }
}

/** Posts take their instants, and so do the occurrences of a series that are not posts yet. */
export async function findTakenTimes(
  db: Executor,
  projectId: string,
  accountIds: string[],
  period: Period,
): Promise<TakenTimes> {
  const taken = await findTakenByPosts(db, accountIds, period)
  for (const occurrence of await findComingOccurrences(db, projectId, period, accountIds))
    taken.add(occurrence.accountIds, Date.parse(occurrence.occursAt))
  return taken
}

export async function findTakenByPosts(
  db: Executor,
  accountIds: string[],
  { from, to }: Period,
): Promise<TakenTimes> {
  // A row for each account, which is far quicker to read than one for each post.
  const posted = await db
    .select({
      accountId: targets.accountId,
      times: sql<number[]>`json_agg(date_part('epoch', ${targets.dueAt}))`,
    })
    .from(targets)
    .where(
      and(
        inArray(targets.accountId, accountIds),
        gte(targets.dueAt, from),
        lt(targets.dueAt, to),
        ne(targets.status, 'failed'),
      ),
    )
    .groupBy(targets.accountId)
  const taken = new TakenTimes()
  for (const { accountId, times } of posted)
    for (const seconds of times) taken.add([accountId], Math.round(seconds * SECOND))
  return taken
}

/** Until the transaction ends, nobody else takes a slot of these accounts. */
export async function lockSlots(tx: Transaction, accountIds: string[]): Promise<void> {
  await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(inArray(accounts.id, accountIds))
    .orderBy(accounts.id)
    .for('no key update')
}
