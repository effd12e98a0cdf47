import { DrizzleQueryError } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { createLogger } from './log'

function logged(write: (log: ReturnType<typeof createLogger>) => void) {
  let line = ''
  write(createLogger({ logLevel: 'info' }, { write: (text) => (line += text) }))
  return line
}

const secret = 'hunter2\n    at hunter2'
const driverError = Object.assign(new Error('deadlock detected'), { code: '40P01', parameters: [secret] })
const queryError = new DrizzleQueryError('update accounts set credentials = $1', [secret], driverError)

test('a failed query is logged with its text and cause, and without its parameters', () => {
  const line = logged((log) => log.error({ err: queryError, postId: 'post_1' }, 'It failed'))

  expect(line).not.toContain('hunter2')
  expect(JSON.parse(line)).toMatchObject({
    level: 'error',
    postId: 'post_1',
    err: { message: 'Failed query: update accounts set credentials = $1', cause: { code: '40P01' } },
  })
})

test('an error logged with no message does not lend its own', () => {
  expect(logged((log) => log.error(queryError))).not.toContain('hunter2')
  expect(logged((log) => log.error({ err: queryError }))).not.toContain('hunter2')
})
