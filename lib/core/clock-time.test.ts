import * as fc from 'fast-check'
import { Temporal } from 'temporal-polyfill'
import { expect, test } from 'vitest'
import { placeInZone } from './clock-time'
import { MINUTE } from './durations'
import { toInstant } from './time'

test('a clock time is placed where `toInstant` puts it, in the days around a change of the clocks', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'))
  const quarters = fc.integer({ min: -4 * 72, max: 4 * 72 })
  fc.assert(
    fc.property(zones, fc.integer({ min: 1, max: 12 }), quarters, (timeZone, month, quarter) => {
      const from = Temporal.ZonedDateTime.from({ year: 2027, month, day: 1, timeZone })
      const change = from.getTimeZoneTransition('next') ?? from
      const time = change.epochMilliseconds + quarter * 15 * MINUTE
      const wallTime = new Date(time).toISOString().slice(0, 16)
      expect(placeInZone(time, timeZone)).toBe(toInstant(wallTime, timeZone).getTime())
    }),
    { seed: 1, numRuns: 400 },
  )
})
