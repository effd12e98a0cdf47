import type { slotOperations } from '@/lib/contract/slots'
import { getNextSlot, listFreeSlots } from '@/lib/services/slots/list-free'
import { listSlotSchedules, setSlots } from '@/lib/services/slots/schedules'
import type { Handlers } from '../handler'

export const slotHandlers: Handlers<typeof slotOperations> = {
  listSlotSchedules: (ctx, { actor, input }) => listSlotSchedules(ctx, actor, input),
  setSlots: async (ctx, { actor, input }) => ({ schedule: await setSlots(ctx, actor, input) }),
  listFreeSlots: async (ctx, { actor, input }) => ({ slots: await listFreeSlots(ctx, actor, input) }),
  getNextSlot: async (ctx, { actor, input }) => ({ at: await getNextSlot(ctx, actor, input.accountId) }),
}
