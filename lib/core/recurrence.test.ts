import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { toWallTime } from '@/e2e/support/wall-time'
import type { Recurrence } from '@/lib/contract/series'
import { firstComingOccurrence, isOccurrence, nextOccurrence, occurrencesAfter } from './recurrence'
import { addDays, resolveWallTime } from './time'

const LONG_AGO = new Date(0)
const newYork = { timeZone: 'America/New_York' }
const first = (count: number, recurrence: Recurrence) => [
  ...occurrencesAfter(recurrence, LONG_AGO).take(count),
]
const times = (count: number, recurrence: Recurrence) =>
  first(count, recurrence).map((instant) => instant.toISOString().slice(0, 16))

describe('examples', () => {
  test.each<[string, Omit<Recurrence, 'timeZone'>, string[]]>([
    [
      '09:00 follows summer time',
      { start: '2027-03-13T09:00', frequency: 'daily', count: 3 },
      ['2027-03-13T14:00', '2027-03-14T13:00', '2027-03-15T13:00'],
    ],
    [
      'a skipped 02:30 is 03:30 for one day',
      { start: '2027-03-13T02:30', frequency: 'daily', count: 3 },
      ['2027-03-13T07:30', '2027-03-14T07:30', '2027-03-15T06:30'],
    ],
    [
      'a repeated 01:30 occurs once, at the first',
      { start: '2027-11-07T01:30', frequency: 'daily', count: 2 },
      ['2027-11-07T05:30', '2027-11-08T06:30'],
    ],
    [
      'two hours that the change merges occur once',
      { start: '2027-03-14T00:30', rrule: 'FREQ=DAILY;BYHOUR=2,3', until: '2027-03-14' },
      ['2027-03-14T07:30'],
    ],
    [
      'the last day is the last in the zone',
      { start: '2027-01-01T23:30', frequency: 'daily', until: '2027-01-02' },
      ['2027-01-02T04:30', '2027-01-03T04:30'],
    ],
    [
      'every other week',
      { start: '2027-01-05T09:00', frequency: 'weekly', interval: 2, weekdays: [5, 1], count: 3 },
      ['2027-01-08T14:00', '2027-01-18T14:00', '2027-01-22T14:00'],
    ],
    [
      'the last Friday',
      { start: '2027-01-01T09:00', rrule: 'RRULE:freq=monthly;byday=-1fr;count=2' },
      ['2027-01-29T14:00', '2027-02-26T14:00'],
    ],
    [
      'UNTIL is an instant, included',
      { start: '2027-01-01T09:00', rrule: 'FREQ=DAILY;UNTIL=20270102T140000Z' },
      ['2027-01-01T14:00', '2027-01-02T14:00'],
    ],
    [
      '29 February',
      { start: '2028-02-29T09:00', rrule: 'FREQ=YEARLY', count: 2 },
      ['2028-02-29T14:00', '2032-02-29T14:00'],
    ],
  ])('%s', (_, recurrence, expected) => {
    expect(times(10, { ...newYork, ...recurrence })).toEqual(expected)
  })
})

describe('in every zone', () => {
  const zones = fc.oneof(
    fc.constantFrom('Australia/Lord_Howe', 'America/New_York', 'America/Santiago', 'Pacific/Chatham'),
    fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
  )
  const days = fc.integer({ min: 0, max: 1500 }).map((offset) => addDays('2027-01-01', offset))
  const clocks = fc.constantFrom('00:00', '00:30', '01:45', '02:00', '02:15', '02:30', '09:00', '23:59')

  test('a daily series occurs once a day, at its clock time', () => {
    fc.assert(
      fc.property(zones, days, clocks, (timeZone, day, clock) => {
        const expected = Array.from({ length: 370 }, (_, index) => `${addDays(day, index)}T${clock}`)
        const found = first(370, { start: `${day}T${clock}`, timeZone, frequency: 'daily' })
        expect(found).toEqual(expected.map((wallTime) => resolveWallTime(wallTime, timeZone).instant))
      }),
      { seed: 1, numRuns: 30 },
    )
  })

  test('a monthly series keeps its day, or the last of a shorter month', () => {
    fc.assert(
      fc.property(
        zones,
        fc.integer({ min: 27, max: 31 }),
        fc.integer({ min: 1, max: 5 }),
        (timeZone, day, interval) => {
          const found = first(26, { start: `2027-01-${day}T09:00`, timeZone, frequency: 'monthly', interval })
          const expected = Array.from({ length: 26 }, (_, index) => {
            const lastDay = new Date(Date.UTC(2027, index * interval + 1, 0)).getUTCDate()
            return new Date(Date.UTC(2027, index * interval, Math.min(day, lastDay), 9))
              .toISOString()
              .slice(0, 16)
          })
          expect(found.map((instant) => toWallTime(instant, timeZone))).toEqual(expected)
        },
      ),
      { seed: 1, numRuns: 30 },
    )
  })

  test('the next occurrence is the same however late the one before went out', () => {
    const rules = fc.constantFrom(
      'FREQ=DAILY;INTERVAL=3',
      'FREQ=DAILY;BYHOUR=1,2,3',
      'FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,WE',
      'FREQ=MONTHLY;BYDAY=1SU;COUNT=30',
    )
    fc.assert(
      fc.property(zones, days, clocks, rules, fc.nat(28), (timeZone, day, clock, rrule, index) => {
        const recurrence = { start: `${day}T${clock}`, timeZone, rrule }
        const [previous, next] = first(30, recurrence).slice(index) as [Date, Date]
        const late = new Date(previous.getTime() + 40_000)
        expect(nextOccurrence(recurrence, late)).toEqual(next)
        expect([isOccurrence(recurrence, next), isOccurrence(recurrence, late)]).toEqual([true, false])
      }),
      { seed: 1 },
    )
  })
})

test.each<[Partial<Recurrence>, string]>([
  [{ rrule: 'FREQ=SECONDLY' }, 'FREQ must be'],
  [{ rrule: 'FREQ=DAILY;BYMINUTE=1,2,3' }, 'at most once an hour'],
  [{ rrule: 'FREQ=DAILY;BYHOUR=25' }, 'BYHOUR must be'],
  [{ rrule: 'FREQ=DAILY;BYDAYS=MO' }, 'without BYDAYS'],
  [{ rrule: 'FREQ=DAILY;COUNT=99999999' }, 'COUNT must be'],
  [{ rrule: 'FREQ=DAILY;UNTIL=20271345' }, 'not a date'],
  [{ rrule: 'FREQ=DAILY;COUNT=2', count: 3 }, 'one end'],
  [{ rrule: 'FREQ=WEEKLY;BYMONTHDAY=3' }, 'BYMONTHDAY'],
  [{ rrule: 'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30' }, 'never occurs'],
  [{ rrule: 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30' }, 'never occurs'],
  [{ rrule: 'FREQ=WEEKLY;BYDAY=MO;BYSETPOS=3' }, 'never occurs'],
  [{ frequency: 'daily', until: '2027-02-01' }, 'never occurs'],
  [{ frequency: 'daily', weekdays: [1] }, 'Only a weekly'],
  [{}, 'Give a frequency'],
])('%j is refused', (fields, message) => {
  const recurrence = { start: '2027-03-01T09:00', ...newYork, ...fields }
  expect(() => firstComingOccurrence(recurrence, new Date('2027-01-01'))).toThrow(message)
})
