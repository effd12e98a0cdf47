import { randomUUID } from 'node:crypto'
import { type Account, type Client, createClient, type Post } from '@/lib/client'
import { API_PATH } from '@/lib/contract/operations'
import { eventually, inSeconds, type Patience } from '../eventually'
import type { PdsAccount } from '../network/account'
import type { Network } from '../network/network'

export interface Credentials {
  projectId: string
  apiKey: string
}

/** An account on the PDS, with its id in Tidings. */
export type ConnectedAccount = PdsAccount & Pick<Account, 'id'>

export type PostInput = Parameters<Client['createPost']>[0]

export interface RawRequest extends Omit<RequestInit, 'headers'> {
  headers?: Record<string, string>
  /** Sent as the body of a POST. */
  json?: unknown
}

export interface TestProject extends Credentials {
  client: Client
  /** Calls a path below `/api/v1` with the project's key, checking nothing. */
  request(path: string, init?: RawRequest): Promise<Response>
  /** Connects a new account (of this name, if one is given), or one that exists. */
  connectAccount(account?: string | PdsAccount): Promise<ConnectedAccount>
  /** Schedules a text post for one account, by default due at once, and so leaves it to the worker. */
  schedule(account: { id: string }, fields?: Partial<PostInput>): Promise<Post>
  /** Polls until no target of the post is pending. */
  settled(post: { id: string }, patience?: Patience): Promise<Post>
}

export function openProject(baseUrl: string, credentials: Credentials, network: Network): TestProject {
  const client = createClient({ baseUrl, apiKey: credentials.apiKey, retries: 0 })
  return {
    ...credentials,
    client,
    request: (path, { headers, ...init } = {}) =>
      send(baseUrl + API_PATH + path, {
        ...init,
        headers: { authorization: `Bearer ${credentials.apiKey}`, ...headers },
      }),
    async connectAccount(wanted) {
      const onPds = typeof wanted === 'object' ? wanted : await network.createAccount(wanted)
      const { account } = await client.addAccount({ identifier: onPds.handle, password: onPds.appPassword })
      return { ...onPds, id: account.id }
    },
    async schedule(account, fields) {
      const defaults = { accountIds: [account.id], text: `Notice ${randomUUID()}`, publishAt: inSeconds(0) }
      return (await client.createPost({ ...defaults, ...fields })).post
    },
    settled: ({ id }, patience) =>
      eventually(async () => {
        const { post } = await client.getPost({ postId: id })
        const pending = post.targets.find(({ status }) => status === 'pending')
        if (pending) throw new Error(`A target is still pending: ${JSON.stringify(pending)}`)
        return post
      }, patience),
  }
}

export function send(url: string, { json, ...init }: RawRequest = {}): Promise<Response> {
  if (json === undefined) return fetch(url, init)
  const headers = { 'content-type': 'application/json', ...init.headers }
  return fetch(url, { method: 'POST', body: JSON.stringify(json), ...init, headers })
}
