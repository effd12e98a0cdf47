import * as fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { dayAfter, dayOf, isDay, periodOf, startOf, stepFrom, views } from './period'

afterEach(() => void vi.unstubAllEnvs())

const layouts = fc.record({
  view: fc.constantFrom(...views),
  firstWeekday: fc.constantFrom(0, 1, 6),
  narrow: fc.boolean(),
})

// Santiago and Cairo change their clocks at midnight, so some of their days have no 00:00.
test.each(['America/New_York', 'America/Santiago', 'Africa/Cairo', 'Australia/Lord_Howe'])(
  'in %s a period holds its day, in whole days, and paging leaves none out',
  (zone) => {
    vi.stubEnv('TZ', zone)
    fc.assert(
      fc.property(fc.nat(1500), layouts, (offset, layout) => {
        const day = dayAfter('2027-01-01', offset)
        const { from, to } = periodOf(day, layout)
        expect(from <= startOf(day) && startOf(day) < to).toBe(true)
        expect(dayAfter(dayOf(+from - 1), 1)).toBe(dayOf(from))
        const next = periodOf(stepFrom(day, 1, layout), layout)
        expect(from < next.from && next.from <= to && to < next.to).toBe(true)
        if (layout.view === 'month')
          expect([from.getDay(), to.getDay()]).toEqual([layout.firstWeekday, layout.firstWeekday])
      }),
      { seed: 1, numRuns: 500 },
    )
  },
)

test.each(['', 'today', '2027-02-30', '2027-3-1', '0001-01-01', '9999-01-01'])(
  '"%s" is no day to show',
  (text) => {
    expect(isDay(text)).toBe(false)
  },
)
