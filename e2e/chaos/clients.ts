import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { MINUTE, SECOND } from '@/lib/core/durations'
import { eventually, sleepUntil } from '../support/eventually'
import type { ConnectedAccount, TestProject } from '../support/tidings/project'
import { type Errand, textsOf } from './plan'
import type { Tally } from './tally'

/** A post as its client knows it, from nothing but the answers that it got. */
export interface Order {
  /** Also its idempotency key. */
  name: string
  accounts: ConnectedAccount[]
  texts: string[]
  notBefore: number
  fragile: boolean
  /** The ids in the answers to its requests. None, if it was refused. */
  postIds: Set<string>
  /** The API confirmed that it was cancelled or replaced. */
  withdrawn: boolean
}

const MAX_CLIENTS = 50
/** Any longer, and a `publishAt` would be too old to accept. */
const PATIENCE = 4.5 * MINUTE

/** Runs each errand at its time. Clients retry until they get an answer, always under the same key. */
export async function runErrands(
  project: TestProject,
  errands: Errand<ConnectedAccount>[],
  tally: Tally,
): Promise<Order[]> {
  // New orders queue up. Second thoughts do not, since they have an instant to race.
  const inTurn = pLimit(MAX_CLIENTS)
  const orders: Order[] = []

  async function callOnce(path: string, json: object | undefined, timeout: number): Promise<string | null> {
    const init = { method: 'POST', json, headers: { prefer: 'wait=2' }, signal: AbortSignal.timeout(timeout) }
    const response = await project.request(path, init)
    const answer = await response.json()
    if (response.status === 409) return null
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${answer.detail}`)
    return answer.post.id
  }

  /** Gives the post's id, or null for a conflict. */
  function call(path: string, json?: object): Promise<string | null> {
    return eventually(() => callOnce(path, json, 20 * SECOND), { timeoutMs: PATIENCE, intervalMs: 300 })
  }

  async function place(errand: Errand<ConnectedAccount>, name: string, replaces?: string): Promise<Order> {
    const { accounts, dueIn, fragile, habit } = errand
    const texts = textsOf(name, errand.parts)
    const notBefore = Math.round(Date.now() + (dueIn ?? 0))
    const json = {
      accountIds: accounts.map(({ id }) => id),
      text: texts[0],
      thread: texts.slice(1).map((text) => ({ text })),
      publishAt: dueIn === null ? undefined : new Date(notBefore).toISOString(),
      maxDelaySeconds: fragile ? 3 : undefined,
      idempotencyKey: name,
      replaces,
    }
    if (habit) tally.add(`client ${habit}`)
    if (habit === 'hangs up') await callOnce('/posts', json, 10).catch(() => {})
    const ids = await Promise.all(
      Array.from({ length: habit === 'sends twice' ? 2 : 1 }, () => call('/posts', json)),
    )
    const order = {
      name,
      accounts,
      texts,
      notBefore,
      fragile,
      postIds: new Set(ids.filter((id) => id !== null)),
      withdrawn: false,
    }
    orders.push(order)
    return order
  }

  async function run(errand: Errand<ConnectedAccount>): Promise<void> {
    await sleep(errand.startAfter)
    const order = await inTurn(() => place(errand, errand.name))
    const [postId] = order.postIds
    if (!postId) throw new Error(`${errand.name} was refused as a conflict.`)
    if (!errand.secondThought) return

    await sleepUntil(order.notBefore + errand.thinksAfter)
    order.withdrawn =
      errand.secondThought === 'cancel'
        ? (await call(`/posts/${postId}/cancel`)) !== null
        : (await place(errand, `${errand.name} replaced`, postId)).postIds.size > 0
    tally.add(`${errand.secondThought} ${order.withdrawn ? 'in time' : 'too late'}`)
  }

  await Promise.all(errands.map(run))
  return orders
}
