import { expect, test } from 'vitest'
import { timingOf } from './timing'

const now = new Date()
const backlog = (oldest: number, newest: number, told = false) => ({
  oldest: new Date(+now - oldest * 1000),
  newest: new Date(+now - newest * 1000),
  told,
})

test.each([
  ['trouble that is still coming in', [backlog(60, 2)], 'gather'],
  ['trouble that has paused', [backlog(60, 11)], 'send'],
  ['trouble that never pauses', [backlog(301, 1)], 'send'],
  ['more of what was just told', [backlog(900, 600, true)], 'hold'],
  ['something new beside it', [backlog(900, 600, true), backlog(11, 11)], 'send'],
  ['something new that has only begun', [backlog(900, 600, true), backlog(1, 1)], 'gather'],
])('%s', (_, backlogs, timing) => {
  expect(timingOf(backlogs, now)).toBe(timing)
})
