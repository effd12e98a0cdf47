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
  [
    { rrule: 'FREQ=DAILY;BYHOUR=20,8;BYMINUTE=5' },
    `Every day at ${formatClock('08:05')} and ${formatClock('20:05')}`,
  ],
  [{ rrule: 'RRULE:freq=weekly;count=4' }, `Every Monday ${at}, 4 times`],
  [{ rrule: 'FREQ=MONTHLY;BYDAY=1MO,-1FR' }, `Every month on the 1st Monday and the last Friday ${at}`],
  [{ rrule: 'FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1' }, `Every month on the last weekday ${at}`],
  [{ rrule: 'FREQ=MONTHLY;BYDAY=SA,SU;BYSETPOS=2' }, `Every month on the 2nd Saturday or Sunday ${at}`],
  [{ rrule: 'FREQ=MONTHLY;BYMONTHDAY=1,-2' }, `Every month on the 1st and 2nd to last day ${at}`],
  [{ rrule: 'FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13' }, `Every month on Fridays that fall on the 13th ${at}`],
  [{ rrule: 'FREQ=DAILY;BYMONTH=6,7' }, `Every day in June and July ${at}`],
  [{ rrule: 'FREQ=YEARLY;BYYEARDAY=100' }, `Every year on the 100th day of the year ${at}`],
  [{ rrule: 'FREQ=YEARLY;BYWEEKNO=20;BYDAY=TU' }, `Every year on Tuesdays in the 20th week ${at}`],
  [
    { rrule: 'FREQ=YEARLY;BYDAY=MO;BYSETPOS=3' },
    `Every year on Mondays (only the 3rd of these times in the year) ${at}`,
  ],
  [
    { rrule: 'FREQ=YEARLY;UNTIL=20291231' },
    `Every year on the 22nd in March ${at}, until ${formatDate('2029-12-31T12:00')}`,
  ],
])('%j reads "%s"', (rule, words) => {
  expect(describeRecurrence({ start: '2027-03-22T09:00', timeZone: 'UTC', ...rule }, 'UTC')).toBe(words)
})
