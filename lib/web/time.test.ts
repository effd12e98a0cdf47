import fc from 'fast-check'
import { Temporal } from 'temporal-polyfill'
import { afterEach, expect, test, vi } from 'vitest'
import { addDays, formatDuration, fromClockTime, MINUTE_MS } from './time'

afterEach(() => vi.unstubAllEnvs())

test.each([
  ['America/New_York', '2027-03-14T02:30', '2027-03-14T07:30:00.000Z', 'skipped'],
  ['America/New_York', '2027-11-07T01:30', '2027-11-07T05:30:00.000Z', 'repeated'],
  ['America/New_York', '2027-11-07T00:30', '2027-11-07T04:30:00.000Z', null],
  ['Australia/Lord_Howe', '2027-04-04T01:45', '2027-04-03T14:45:00.000Z', 'repeated'],
  ['Australia/Lord_Howe', '2027-04-04T01:15', '2027-04-03T14:15:00.000Z', null],
])('in %s, %s is %s (%s)', (zone, clockTime, instant, shift) => {
  vi.stubEnv('TZ', zone)
  expect(fromClockTime(clockTime)).toEqual({ instant, shift })
})

test('a clock time near a change of the clocks means what it means to Temporal', () => {
  const zones = fc.constantFrom(
    'America/New_York',
    'Europe/London',
    'Australia/Lord_Howe',
    'America/Santiago',
  )
  const months = fc.constantFrom('2027-01-01', '2027-07-01')
  fc.assert(
    fc.property(zones, months, fc.integer({ min: -12, max: 12 }), (zone, month, quarters) => {
      vi.stubEnv('TZ', zone)
      const change = Temporal.PlainDate.from(month)
        .toZonedDateTime(zone)
        .getTimeZoneTransition('next') as Temporal.ZonedDateTime
      const clock = change.toPlainDateTime().add({ minutes: 15 * quarters })
      const earlier = clock.toZonedDateTime(zone, { disambiguation: 'earlier' })
      const later = clock.toZonedDateTime(zone, { disambiguation: 'later' })

      const resolved = fromClockTime(clock.toString({ smallestUnit: 'minute' }))

      expect(resolved?.instant).toBe(new Date(clock.toZonedDateTime(zone).epochMilliseconds).toISOString())
      expect(resolved?.shift !== null).toBe(!earlier.equals(later))
    }),
    { seed: 1 },
  )
})

test('an unfinished time is no time', () => {
  expect(fromClockTime('')).toBeNull()
})

test('adding a day keeps the clock time when summer time begins', () => {
  vi.stubEnv('TZ', 'America/New_York')
  expect(addDays('2027-03-13T14:00:00Z', 1).toISOString()).toBe('2027-03-14T13:00:00.000Z')
})

test('a duration is given in its largest whole unit', () => {
  expect([1000, 59_999, 90 * MINUTE_MS, 4320 * MINUTE_MS].map(formatDuration)).toEqual([
    '1 second',
    '59 seconds',
    '1 hour',
    '3 days',
  ])
})
