import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { toWallTime } from '@/e2e/support/wall-time'
import { resolveWallTime } from './time'
import { isTimeZone } from './time-zone'

const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'))
const minutes = fc
  .integer({ min: 0, max: 10 * 366 * 24 * 60 })
  .map((minute) => new Date(Date.UTC(2027, 0, 1, 0, minute)))

describe('a wall time', () => {
  test.each([
    ['2027-03-13T09:00', 'America/New_York', '2027-03-13T14:00Z', '2027-03-13T09:00', 'exact'],
    ['2027-03-14T02:30', 'America/New_York', '2027-03-14T07:30Z', '2027-03-14T03:30', 'skipped'],
    ['2027-11-07T01:30', 'America/New_York', '2027-11-07T05:30Z', '2027-11-07T01:30', 'repeated'],
    ['2027-10-03T02:15', 'Australia/Lord_Howe', '2027-10-02T15:45Z', '2027-10-03T02:45', 'skipped'],
    ['2027-04-04T01:45', 'Australia/Lord_Howe', '2027-04-03T14:45Z', '2027-04-04T01:45', 'repeated'],
  ])('%s in %s is %s', (asked, zone, instant, wallTime, kind) => {
    expect(resolveWallTime(asked, zone)).toEqual({ instant: new Date(instant), wallTime, kind })
  })

  test('leads back to its instant, or to the first of two', () => {
    fc.assert(
      fc.property(minutes, zones, (instant, zone) => {
        const resolved = resolveWallTime(toWallTime(instant, zone), zone)
        if (resolved.kind === 'repeated') expect(+resolved.instant).toBeLessThanOrEqual(+instant)
        else expect(resolved).toMatchObject({ kind: 'exact', instant })
      }),
      { seed: 1 },
    )
  })
})

test('only the name of a zone is a zone', () => {
  expect(['UTC', 'Europe/Kyiv', 'Etc/GMT+5'].filter(isTimeZone)).toHaveLength(3)
  expect(['', '+02:00', 'Mars/Olympus', '2027-03-01T09:00Z'].filter(isTimeZone)).toEqual([])
})
