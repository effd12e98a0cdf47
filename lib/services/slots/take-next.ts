import { invalid } from '@/lib/contract/problems'
import type { Executor, Transaction } from '@/lib/db/database'
import type { AccountRow } from '@/lib/db/schema/accounts'
import { freeSlots, SLOT_HORIZON_YEARS } from './free'
import { lockSlots } from './taken'

export async function findNextSlot(db: Executor, accounts: AccountRow[], now: Date): Promise<Date> {
  const accountIds = accounts.map(({ id }) => id)
  const slot = accounts[0] && (await freeSlots(db, accounts[0].projectId, accountIds, now).next()).value
  if (slot) return slot
  const message = `There is no free posting slot in the next ${SLOT_HORIZON_YEARS} years. Add slots to the account, or choose a time.`
  throw invalid([{ path: 'slot', message }], 'no_free_slot')
}

/** The slot is the caller's if it stores its post in the same transaction. */
export async function takeNextSlot(tx: Transaction, accounts: AccountRow[], now: Date): Promise<Date> {
  await lockSlots(
    tx,
    accounts.map(({ id }) => id),
  )
  return findNextSlot(tx, accounts, now)
}
