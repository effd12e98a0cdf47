import { expect, test } from 'vitest'
import { runControl } from './control'
import type { ChaosOptions } from './plan'
import { CRASHED } from './process-faults'
import { runChaos } from './run'
import { Tally } from './tally'

const options: ChaosOptions = {
  seed: 1,
  posts: 120,
  kills: 3,
  seconds: 15,
  ...(process.env.TEST_DATABASE_URL
    ? { database: 'postgres', workers: 2 }
    : { database: 'embedded', workers: 0 }),
}

test('a short run of faults breaks no promise', { timeout: 180_000 }, async () => {
  const tally = new Tally()

  const { findings } = await runChaos(options, tally)

  expect(findings).toEqual([])
  expect(tally.has(CRASHED)).toBe(false)
  expect(tally.get('kill -9')).toBe(3)
  expect(tally.get('targets published')).toBeGreaterThan(100)
})

test('the same faults catch a naive publisher', async () => {
  const { findings } = await runControl({ ...options, seconds: 3 }, new Tally())

  expect(findings.map(({ breach }) => breach)).toContain('doubled')
})
