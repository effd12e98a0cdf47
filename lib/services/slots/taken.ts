import { and, gte, inArray, lt, ne } from 'drizzle-orm'
import type { Executor, Transaction } from '@/lib/db/database'
import { accounts } from '@/lib/db/schema/accounts'
import { targets } from '@/lib/db/schema/targets'
import { findComingOccurrences, type Period } from '../series/coming'

/** The instants at which accounts already post. */
export class TakenTimes {
  readonly #taken = new Set<string>()

  add(accountIds: string[], at: number): void {
    for (const accountId of accountIds) this.#taken.add(`${accountId} ${at}`)
  }

  isFree(accountIds: string[], at: number): boolean {
    return !accountIds.some((accountId) => this.#taken.has(`${accountId} ${at}`))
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
  const posted = await db
    .selectDistinct({ accountId: targets.accountId, dueAt: targets.dueAt })
    .from(targets)
    .where(
      and(
        inArray(targets.accountId, accountIds),
        gte(targets.dueAt, from),
        lt(targets.dueAt, to),
        ne(targets.status, 'failed'),
      ),
    )
  const taken = new TakenTimes()
  for (const { accountId, dueAt } of posted) taken.add([accountId], dueAt.getTime())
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
