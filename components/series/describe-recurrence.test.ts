import { expect, test } from 'vitest'
import type { Recurrence } from '@/lib/contract/series'
import { formatClock, formatDate } from '@/lib/web/time'
import { describeRecurrence } from './describe-recurrence'

const at = `at ${formatClock('09:00')}`

test.each<[Partial<Recurrence>, string]>([
  [{ frequency: 'daily' }, `Every day ${at}`],
  [{ frequency: 'daily', interval: 3, count: 1 }, `Every 3 days ${at}, 1 time`],
  [{ frequency: 'weekly' }, `Every Monday ${at}`],
  [{ frequency: 'weekly', weekdays: [5, 4, 3, 2, 1] }, `Every weekday ${at}`],
  [{ frequency: 'weekly', interval: 2, weekdays: [7, 2] }, `Every 2 weeks on Tuesdays and Sundays ${at}`],
  [
    { frequency: 'monthly', until: '2027-12-31' },
    `Every month on the 22nd ${at}, until ${formatDate('2027-12-31T12:00')}`,
  ],
  [{ frequency: 'monthly', start: '2027-01-31T09:00' }, `Every month on the 31st (or its last day) ${at}`],
  [{ frequency: 'daily', timeZone: 'America/New_York' }, `Every day ${at} (America/New York)`],
  [{ rrule: 'FREQ=DAILY;BYHOUR=8,20' }, 'By the rule FREQ=DAILY;BYHOUR=8,20'],
])('%j reads "%s"', (rule, words) => {
  expect(describeRecurrence({ start: '2027-03-22T09:00', timeZone: 'UTC', ...rule }, 'UTC')).toBe(words)
})
