import { afterAll, expect, test } from 'vitest'
import { testFileStore } from '@/e2e/support/media/store-behaviour'
import { makeScratchFolder, removeFolder } from '@/e2e/support/scratch'
import { createFileStore } from './file-store'

const dataDir = makeScratchFolder('files')
const store = createFileStore({ dataDir })
afterAll(() => removeFolder(dataDir))

test('lists nothing before its folder exists', async () => {
  expect(await Array.fromAsync(store.list())).toEqual([])
})

test.each(['../outside', 'a/b', '..', ''])('%j is not a key', async (key) => {
  await expect(store.put(key, Buffer.from('a'), 1)).rejects.toThrow('not a file key')
})

testFileStore(store)
