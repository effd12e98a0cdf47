import * as fc from 'fast-check'
import { Temporal } from 'temporal-polyfill'
import { afterEach, expect, test, vi } from 'vitest'
import { MINUTE } from '@/lib/core/durations'
import { resolveWallTime } from '@/lib/core/time'
import { addDays, formatDuration, fromClockTime, shiftClockTime } from './time'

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

test('a clock time near a change of the clocks means what it means to the server', () => {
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
      const clockTime = change
        .toPlainDateTime()
        .add({ minutes: 15 * quarters })
        .toString({ smallestUnit: 'minute' })
      const { instant, kind } = resolveWallTime(clockTime, zone)

      expect(fromClockTime(clockTime)).toEqual({
        instant: instant.toISOString(),
        shift: kind === 'exact' ? null : kind,
      })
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
  expect([1000, 59_999, 90 * MINUTE, 4320 * MINUTE].map(formatDuration)).toEqual([
    '1 second',
    '59 seconds',
    '1 hour',
    '3 days',
  ])
})

test('posts moved together keep their spacing on the clock, across summer time too', () => {
  vi.stubEnv('TZ', 'America/New_York')
  const move = { from: '2027-03-12T14:00:00Z', to: '2027-03-13T15:00:00Z' }
  expect(shiftClockTime('2027-03-13T14:00:30Z', move)).toBe('2027-03-14T14:00:30.000Z')
})
