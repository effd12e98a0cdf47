import { randomBytes } from 'node:crypto'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import type { ByteRange, FileStore } from '@/lib/media/file-store'

/** The tests that every kind of file store must pass. */
export function testFileStore(store: FileStore): void {
  async function read(key: string, range?: ByteRange): Promise<Buffer | undefined> {
    const content = await store.get(key, range)
    return content && buffer(content)
  }

  test('gives back a stream, whole or in part, until it is deleted', async () => {
    const bytes = randomBytes(3_000_000)
    await store.put('med_large', Readable.from([bytes.subarray(0, 1000), bytes.subarray(1000)]), bytes.length)
    expect((await read('med_large'))?.equals(bytes)).toBe(true)
    expect(await read('med_large', { start: 990, end: 1009 })).toEqual(bytes.subarray(990, 1010))
    expect(await Array.fromAsync(store.list())).toContainEqual({
      key: 'med_large',
      size: bytes.length,
      modifiedAt: expect.any(Date),
    })

    await store.delete('med_large')
    await store.delete('med_large')
    expect(await read('med_large')).toBeUndefined()
  })

  test('a put that breaks off leaves the earlier file as it was', async () => {
    async function* broken(): AsyncIterable<Buffer> {
      yield Buffer.from('Half')
      throw new Error('The source broke.')
    }
    await store.put('med_kept', Buffer.from('Whole'), 5)
    await expect(store.put('med_kept', Readable.from(broken()), 8)).rejects.toThrow('The source broke.')
    expect(String(await read('med_kept'))).toBe('Whole')
    const keys = (await Array.fromAsync(store.list())).map(({ key }) => key)
    expect(keys.filter((key) => key.startsWith('med_kept'))).toEqual(['med_kept'])
  })
}
