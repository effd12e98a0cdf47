import { afterAll, expect } from 'vitest'
import { type ConnectedAccount, setUp } from '../../support'
import { asBlob } from '../../support/media/samples'
import { startSite } from '../../support/media/site'
import type { PostInput } from '../../support/tidings/project'

/** The usual stage, with a web site and the steps that tests of content share. */
export async function setUpContent(...settings: Parameters<typeof setUp>) {
  const stage = await setUp(...settings)
  const site = await startSite()
  afterAll(site.close)

  return {
    ...stage,
    site,

    async upload(file: Blob | Uint8Array | string) {
      return (await stage.client.uploadMedia({ file: file instanceof Blob ? file : asBlob(file) })).media
    },

    /** Publishes now, and gives the first record as the PDS holds it. */
    async publish(account: ConnectedAccount, fields: Omit<PostInput, 'accountIds'>) {
      const { post } = await stage.client.createPost({ accountIds: [account.id], ...fields })
      const [target] = (await stage.settled(post)).targets
      expect(target).toMatchObject({ status: 'published', error: null })
      const record = await account.record(target?.uri ?? '')
      if (!record) throw new Error(`${target?.uri} is not on the PDS.`)
      expect(record.cid).toBe(target?.cid)
      return { ...record, ref: { uri: record.uri, cid: record.cid }, post }
    },
  }
}
