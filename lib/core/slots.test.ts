import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DAY, HOUR } from './durations'
import { combineSlots, slotsBetween } from './slots'

test('slots keep their clock time when the clocks change, and two that merge are one', () => {
  const slots = [
    { weekday: 6, time: '09:00' },
    ...['09:00', '02:30', '03:30'].map((time) => ({ weekday: 7, time })),
  ]
  const found = slotsBetween(
    { timeZone: 'America/New_York', slots },
    new Date('2027-03-13'),
    new Date('2027-03-15'),
  )
  expect(found).toEqual(['2027-03-13T14:00Z', '2027-03-14T07:30Z', '2027-03-14T13:00Z'].map(Date.parse))
})

test('cutting a period in two neither loses nor doubles a slot', () => {
  const schedules = fc.record({
    timeZone: fc.constantFrom(
      'Australia/Lord_Howe',
      'America/Nuuk',
      'America/Santiago',
      'Pacific/Kiritimati',
    ),
    slots: fc.array(
      fc.record({
        weekday: fc.integer({ min: 1, max: 7 }),
        time: fc.constantFrom('00:00', '02:15', '23:30'),
      }),
      { minLength: 1 },
    ),
  })
  fc.assert(
    fc.property(schedules, fc.nat(365), fc.nat(14 * 48), (schedule, day, halfHours) => {
      const from = new Date(Date.UTC(2027, 0, day))
      const cut = new Date(+from + (halfHours * HOUR) / 2)
      const to = new Date(+from + 14 * DAY)
      const whole = slotsBetween(schedule, from, to)
      expect(whole).not.toEqual([])
      expect([...slotsBetween(schedule, from, cut), ...slotsBetween(schedule, cut, to)]).toEqual(whole)
    }),
    { seed: 1 },
  )
})

test('several accounts use the slots that they share, or else all of them', () => {
  expect(combineSlots([[1, 2, 3], [2, 3, 4], []])).toEqual([2, 3])
  expect(combineSlots([[3], [1, 2]])).toEqual([1, 2, 3])
})
