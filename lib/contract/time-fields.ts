import { z } from 'zod'
import { DAY } from '@/lib/core/durations'
import { isTimeZone } from '@/lib/core/time-zone'
import { idSchema, instantSchema, manyInQuery } from './fields'

export const timeZoneSchema = z
  .string()
  .max(64)
  .refine(isTimeZone, 'Use the name of a time zone, such as America/New_York or UTC.')

export const weekdaySchema = z.int().min(1).max(7).describe('1 is Monday and 7 is Sunday.')

export const clockTimeSchema = z.iso.time({ precision: -1, error: 'Use a 24-hour time, such as 09:00.' })

const WALL_TIME_HELP = 'Use a date and a time with no seconds and no offset, such as 2027-03-01T09:00.'

export const wallTimeSchema = z.iso
  .datetime({ local: true, precision: -1, abort: true, error: WALL_TIME_HELP })
  .regex(/^2[01].*\d$/, WALL_TIME_HELP)

const MAX_VIEW_DAYS = 62

/** What a calendar shows at once. */
export const viewQuerySchema = z
  .strictObject({ from: instantSchema, to: instantSchema, accountId: manyInQuery(idSchema).optional() })
  .refine(({ from, to }) => Date.parse(to) - Date.parse(from) <= MAX_VIEW_DAYS * DAY, {
    path: ['to'],
    error: `Ask for at most ${MAX_VIEW_DAYS} days at a time.`,
  })
export type ViewInput = z.output<typeof viewQuerySchema>
