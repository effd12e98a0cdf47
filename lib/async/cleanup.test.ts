import { expect, test } from 'vitest'
import { withCleanup } from './cleanup'

test('closes once, last first, going on past a step that fails', async () => {
  const closed: string[] = []
  const close = await withCleanup(async (defer, close) => {
    defer(() => closed.push('database'))
    defer(() => Promise.reject(new Error('stuck')))
    defer(() => closed.push('listener'))
    return close
  })

  await expect(close()).rejects.toThrow('stuck')
  await expect(close()).rejects.toThrow('stuck')
  expect(closed).toEqual(['listener', 'database'])
})

test('closes what was opened when opening fails', async () => {
  const closed: string[] = []
  const opening = withCleanup(async (defer) => {
    defer(() => closed.push('database'))
    throw new Error('port in use')
  })

  await expect(opening).rejects.toThrow('port in use')
  expect(closed).toEqual(['database'])
})
