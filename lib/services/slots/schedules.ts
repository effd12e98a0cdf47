import { and, eq, getTableColumns, gt, inArray, ne, type SQL } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { SetSlotsInput, SlotSchedule } from '@/lib/contract/slots'
import type { Executor } from '@/lib/db/database'
import { accounts } from '@/lib/db/schema/accounts'
import { slotSchedules } from '@/lib/db/schema/slots'
import { loadAccount } from '../accounts/get'
import type { Actor } from '../actor'
import { pageOf } from '../paging'

const selectSchedules = (db: Executor, projectId: string, which: SQL | undefined) =>
  db
    .select(getTableColumns(slotSchedules))
    .from(slotSchedules)
    .innerJoin(accounts, eq(accounts.id, slotSchedules.accountId))
    .where(and(eq(accounts.projectId, projectId), ne(accounts.status, 'disconnected'), which))
    .orderBy(accounts.id)

export function loadSchedules(
  db: Executor,
  projectId: string,
  accountIds?: string[],
): Promise<SlotSchedule[]> {
  return selectSchedules(db, projectId, accountIds && inArray(accounts.id, accountIds))
}

export async function listSlotSchedules(
  ctx: Context,
  actor: Actor,
  { limit, cursor }: { limit: number; cursor?: string },
): Promise<{ schedules: SlotSchedule[]; nextCursor: string | null }> {
  const beyond = cursor ? gt(accounts.id, cursor) : undefined
  const found = await selectSchedules(ctx.db, actor.projectId, beyond).limit(limit + 1)
  const { items, nextCursor } = pageOf(found, limit, ({ accountId }) => accountId)
  return { schedules: items, nextCursor }
}

export async function setSlots(
  ctx: Context,
  actor: Actor,
  input: SetSlotsInput & { accountId: string },
): Promise<SlotSchedule> {
  const account = await loadAccount(ctx.db, actor.projectId, input.accountId)
  const distinct = new Map(input.slots.map((slot) => [`${slot.weekday} ${slot.time}`, slot]))
  const slots = [...distinct].sort(([a], [b]) => a.localeCompare(b)).map(([, slot]) => slot)
  const schedule = { accountId: account.id, timeZone: input.timeZone, slots }
  await ctx.db
    .insert(slotSchedules)
    .values(schedule)
    .onConflictDoUpdate({ target: slotSchedules.accountId, set: schedule })
  return schedule
}
