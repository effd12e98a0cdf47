import type { Client } from '@/lib/client'
import { DAY, fromNow } from '@/lib/core/durations'
import { addBulkPosts } from './harness/bulk-posts'
import { percentile, sample } from './harness/measure'
import type { Topic } from './harness/topic'

/** A project grows by getting older, so a month always holds about 3,000 posts. */
const POSTS_A_DAY = 100
const DAYS_AHEAD = 30

const inDays = (days: number): string => fromNow(days * DAY).toISOString()

function queriesOf(
  client: Client,
  accountId: string,
  quietAccountId: string,
): Record<string, () => Promise<unknown>> {
  return {
    'The first page': () => client.listPosts(),
    'A page from two months back': () => client.listPosts({ to: inDays(-60) }),
    'Scheduled, soonest first': () => client.listPosts({ status: ['scheduled', 'publishing'], order: 'asc' }),
    Failed: () => client.listPosts({ status: 'failed' }),
    'Of one account': () => client.listPosts({ accountId }),
    'Of an account with no posts': () => client.listPosts({ accountId: quietAccountId }),
    'Search for common words': () => client.listPosts({ q: 'harbour bread' }),
    'Search for a rare word': () => client.listPosts({ q: 'ref4321' }),
    'Search for an absent word': () => client.listPosts({ q: 'zeppelin' }),
    "A week's calendar": () => client.getCalendar({ from: inDays(-3), to: inDays(4) }),
    "A month's calendar": () => client.getCalendar({ from: inDays(-15), to: inDays(15) }),
    "A month's usage": () => client.getUsage({ from: inDays(-30), to: inDays(0) }),
    "A year's usage": () => client.getUsage({ from: inDays(-365), to: inDays(0) }),
    'What needs attention': () => client.getAttention(),
  }
}

export const topic: Topic = {
  title: 'Lists, search, calendar and usage, at the 95th percentile',
  async run({ database, size, start, whileStopped, report }) {
    const tidings = await start({ WORKER: 'off' })
    const { projectId, client, connectAccount } = await tidings.createProject()
    const [quiet, first, ...others] = await Promise.all([
      connectAccount(),
      connectAccount(),
      connectAccount(),
      connectAccount(),
    ])
    const atMost = database === 'postgres' ? 50 : undefined

    let stored = 0
    for (const total of size([10_000, database === 'postgres' ? 1_000_000 : 100_000], [5000])) {
      const [from, to] = [
        fromNow((DAYS_AHEAD - total / POSTS_A_DAY) * DAY),
        fromNow((DAYS_AHEAD - stored / POSTS_A_DAY) * DAY),
      ]
      await whileStopped(tidings, (ctx) =>
        addBulkPosts(ctx, { projectId, accounts: [first, ...others], count: total - stored, from, to }),
      )
      stored = total

      for (const [name, query] of Object.entries(queriesOf(client, first.id, quiet.id))) {
        await sample(3, query)
        const value = percentile(await sample(size(40, 3), query), 95)
        report({ name: `${total.toLocaleString('en')} posts: ${name}`, value, unit: 'ms', atMost })
      }
    }
  },
}
