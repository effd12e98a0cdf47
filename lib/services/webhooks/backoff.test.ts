import { expect, test } from 'vitest'
import { DAY, HOUR } from '@/lib/core/durations'
import { retryDelayMs } from './backoff'

test('retries begin within seconds, grow, and end after a day', () => {
  const delays = Array.from({ length: 20 }, (_, index) => retryDelayMs(index + 1)).filter(
    (delay) => delay !== null,
  )
  const total = delays.reduce((sum, delay) => sum + delay)
  expect(delays[0]).toBeLessThan(5000)
  expect(delays).toEqual(delays.toSorted((a, b) => a - b))
  expect(total).toBeGreaterThan(DAY)
  expect(total).toBeLessThan(DAY + 4 * HOUR)
})

test('a receiver can ask for a longer wait, up to an hour, and never for a shorter one', () => {
  expect(retryDelayMs(1, 90)).toBe(90_000)
  expect(retryDelayMs(1, 1e12)).toBe(HOUR)
  expect(retryDelayMs(6, 1)).toBeGreaterThanOrEqual(HOUR)
})
