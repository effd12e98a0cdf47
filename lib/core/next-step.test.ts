import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { HOUR, MINUTE, SECOND } from './durations'
import { backoff, nextStep, targetErrors } from './next-step'

const DUE = 10 * HOUR
const landmarks = [DUE - HOUR, DUE - 10 * MINUTE, DUE, DUE + 5 * MINUTE, DUE + 6 * HOUR, DUE + 7 * HOUR]
const time = fc
  .tuple(fc.constantFrom(...landmarks), fc.integer({ min: -2, max: 2 }))
  .map(([at, off]) => at + off)
const sometimes = (value) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(null) }, { weight: 1, arbitrary: value })
const seldom = sometimes(fc.constant(true)).map(Boolean)

const situations = fc.record({
  now: time,
  prepareAt: fc.constant(DUE - 10 * MINUTE),
  dueAt: fc.constant(DUE),
  deadline: fc.constant(DUE + 6 * HOUR),
  nextAttemptAt: sometimes(time),
  ready: fc.boolean(),
  paused: seldom,
  held: seldom,
  verdict: sometimes(fc.constant(targetErrors.keyTaken)),
  unresolvedSince: sometimes(time),
  justReadAbsent: fc.boolean(),
  accountStatus: fc.constantFrom('connected', 'connected', 'needs_reconnect', 'disconnected'),
  limitedUntil: sometimes(time),
})

const samples = Array.from(await fc.sample(situations, { seed: 5, numRuns: 20_000 }), (at) => ({
  at,
  step: nextStep(at),
}))

function whenever(action, check) {
  const matching = samples.filter(({ step }) => step.do === action)
  expect(matching.length).toBeGreaterThan(50)
  expect(matching.find(({ at, step }) => !check(at, step))).toBeUndefined()
}

test('a write is never early, never past its deadline and never unprepared', () => {
  whenever('write', (at) => at.now >= at.dueAt && at.now <= at.deadline && at.ready)
})

test('nothing is written during a pause or a rate limit, without a login, or after a verdict', () => {
  whenever('write', (at) => !at.paused && !at.held && !at.verdict && at.accountStatus === 'connected')
  whenever('write', (at) => (at.limitedUntil ?? 0) <= at.now)
})

test('a write of unknown fate is read back before another is sent', () => {
  whenever('write', (at) => at.unresolvedSince === null || at.justReadAbsent)
})

test('no target fails or is set aside while a write may have landed', () => {
  whenever('fail', (at) => at.unresolvedSince === null)
  whenever('hold', (at) => at.unresolvedSince === null)
})

test('a post is missed only after its deadline, and not while a pause holds it', () => {
  whenever(
    'fail',
    (at, { error }) => error.code !== 'missed' || (at.now > at.deadline && !at.paused && !at.held),
  )
})

test('sleep always ends in the future', () => {
  whenever('sleep', (at, { until }) => until > at.now)
})

test('waiting for a login or a limit does not outlast the deadline', () => {
  whenever('defer', (at, { until, error }) => error.code === 'unconfirmed' || until <= at.deadline + 1)
})

test('backoff starts under a quarter of a second, grows, and stops at 30 s', () => {
  expect(backoff(0, 1)).toBeLessThan(250)
  expect(backoff(3, 0)).toBeGreaterThan(backoff(1, 1))
  expect(backoff(5000, 1)).toBe(30 * SECOND)
})
