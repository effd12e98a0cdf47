import { z } from 'zod'
import { idSchema, manyInQuery, nextCursorSchema, pageQuery } from './fields'
import type { OperationTable } from './operation'
import { clockTimeSchema, timeZoneSchema, viewQuerySchema, weekdaySchema } from './time-fields'

const MAX_SLOTS_A_WEEK = 7 * 48

const weeklySlotSchema = z.strictObject({ weekday: weekdaySchema, time: clockTimeSchema })

const setSlotsSchema = z.strictObject({
  timeZone: timeZoneSchema,
  slots: z.array(weeklySlotSchema).max(MAX_SLOTS_A_WEEK).describe('Replaces all of them. Empty: none.'),
})
export type SetSlotsInput = z.output<typeof setSlotsSchema>

const slotScheduleSchema = z
  .object({ accountId: z.string(), timeZone: z.string(), slots: z.array(weeklySlotSchema) })
  .meta({ id: 'SlotSchedule' })
export type SlotSchedule = z.infer<typeof slotScheduleSchema>

const freeSlotSchema = z
  .object({ at: z.string(), accountIds: z.array(z.string()).describe('The accounts for which it is free.') })
  .meta({ id: 'FreeSlot' })
export type FreeSlot = z.infer<typeof freeSlotSchema>

export const slotOperations = {
  listSlotSchedules: {
    method: 'GET',
    path: '/slots',
    summary: 'List the weekly posting slots of each account that has set them',
    access: 'read',
    query: z.strictObject(pageQuery),
    response: z.object({ schedules: z.array(slotScheduleSchema), nextCursor: nextCursorSchema }),
  },
  setSlots: {
    method: 'PUT',
    path: '/accounts/:accountId/slots',
    summary: "Set an account's weekly posting slots. Posts that are already scheduled stay where they are",
    access: 'write',
    body: setSlotsSchema,
    response: z.object({ schedule: slotScheduleSchema }),
    repeatable: true,
  },
  listFreeSlots: {
    method: 'GET',
    path: '/slots/free',
    summary: 'List the free slots of a period',
    access: 'read',
    query: viewQuerySchema,
    response: z.object({ slots: z.array(freeSlotSchema) }),
  },
  getNextSlot: {
    method: 'GET',
    path: '/slots/next',
    summary: 'See which slot a post to these accounts would take',
    access: 'read',
    query: z.strictObject({ accountId: manyInQuery(idSchema) }),
    response: z.object({ at: z.string().nullable().describe('Null if they have no free slot.') }),
  },
} as const satisfies OperationTable
