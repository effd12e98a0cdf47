import { randomBytes } from 'node:crypto'
import { type AppBskyFeedPost, AtpAgent, AtUri } from '@atproto/api'

export const POSTS = 'app.bsky.feed.post'

export interface StoredRecord<Value = Record<string, unknown>> {
  uri: string
  cid: string
  /** As JSON: a blob is `{ ref: { $link }, mimeType, size }`. */
  value: Value
}

/** An account on the local PDS. All that it does bypasses the fault proxy and its log. */
export interface PdsAccount {
  did: string
  handle: string
  /** The main password, for the PDS's own sign-in page. */
  password: string
  appPassword: string
  /** Signed in as the account's owner. */
  agent: AtpAgent
  /** Oldest first, by `createdAt`. */
  posts(): Promise<StoredRecord<AppBskyFeedPost.Record>[]>
  records<Value = Record<string, unknown>>(collection: string): Promise<StoredRecord<Value>[]>
  record<Value = AppBskyFeedPost.Record>(uri: string): Promise<StoredRecord<Value> | undefined>
  blob(cid: string): Promise<Buffer>
  /** Ends the app password and every login made with it. */
  revokeAppPassword(): Promise<void>
  /** Gives a new one, after a revocation. */
  createAppPassword(): Promise<string>
}

const APP_PASSWORD = { name: 'Tidings' }

export async function createPdsAccount(pdsUrl: string, handle: string): Promise<PdsAccount> {
  const agent = new AtpAgent({ service: pdsUrl })
  const { server, sync } = agent.com.atproto
  const password = randomBytes(12).toString('hex')
  const { did } = (await agent.createAccount({ handle, password, email: `${handle}@example.com` })).data
  // From the new account's DID document it has learnt the proxy's address.
  agent.sessionManager.pdsUrl = undefined
  const createAppPassword = async (): Promise<string> =>
    (await server.createAppPassword(APP_PASSWORD)).data.password

  const account: PdsAccount = {
    did,
    handle,
    password,
    appPassword: await createAppPassword(),
    agent,
    records: (collection) => listRecords(pdsUrl, did, collection),
    async posts() {
      const posts = await account.records<AppBskyFeedPost.Record>(POSTS)
      return posts.sort((a, b) => a.value.createdAt.localeCompare(b.value.createdAt))
    },
    async record<Value>(uri: string) {
      const records = await account.records<Value>(new AtUri(uri).collection)
      return records.find((record) => record.uri === uri)
    },
    blob: async (cid) => Buffer.from((await sync.getBlob({ did, cid })).data),
    async revokeAppPassword() {
      await server.revokeAppPassword(APP_PASSWORD)
    },
    createAppPassword,
  }
  return account
}

async function listRecords<Value>(
  pdsUrl: string,
  repo: string,
  collection: string,
): Promise<StoredRecord<Value>[]> {
  const records: StoredRecord<Value>[] = []
  const query = new URLSearchParams({ repo, collection, limit: '100' })
  for (;;) {
    const response = await fetch(`${pdsUrl}/xrpc/com.atproto.repo.listRecords?${query}`)
    if (!response.ok) throw new Error(`The PDS would not list ${collection}: ${await response.text()}`)
    const page: { records: StoredRecord<Value>[]; cursor: string } = await response.json()
    records.push(...page.records)
    if (page.records.length < 100) return records
    query.set('cursor', page.cursor)
  }
}
