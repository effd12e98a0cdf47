import { and, eq, getTableColumns, inArray, ne } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { SetSlotsInput, SlotSchedule } from '@/lib/contract/slots'
import type { Executor } from '@/lib/db/database'
import { accounts } from '@/lib/db/schema/accounts'
import { slotSchedules } from '@/lib/db/schema/slots'
import { loadAccount } from '../accounts/get'
import type { Actor } from '../actor'

export function loadSchedules(
  db: Executor,
  projectId: string,
  accountIds?: string[],
): Promise<SlotSchedule[]> {
  return db
    .select(getTableColumns(slotSchedules))
    .from(slotSchedules)
    .innerJoin(accounts, eq(accounts.id, slotSchedules.accountId))
    .where(
      and(
        eq(accounts.projectId, projectId),
        ne(accounts.status, 'disconnected'),
        accountIds && inArray(accounts.id, accountIds),
      ),
    )
    .orderBy(accounts.id)
}

export function listSlotSchedules(ctx: Context, actor: Actor): Promise<SlotSchedule[]> {
  return loadSchedules(ctx.db, actor.projectId)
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
