import { fork } from 'node:child_process'
import { join } from 'node:path'
import { Pool } from 'undici'
import { endProcess, firstMessage } from '../e2e/support/child'
import { inSeconds } from '../e2e/support/eventually'
import { percentile, rateOf } from './harness/measure'
import type { Topic } from './harness/topic'

const CONNECTIONS = 10
const ROUNDS = 5

export const topic: Topic = {
  title: 'Scheduling through the API, on 10 connections',
  async run({ size, start, createStorage, report }) {
    const count = size(2000, 50)
    const tidings = await start()
    const project = await tidings.createProject()
    const account = await project.connectAccount()
    const publishAt = inSeconds(86_400)

    async function load(url: string, keyPrefix: string, expectedStatus: number): Promise<number> {
      const pool = new Pool(url, { connections: CONNECTIONS })
      return rateOf(count, CONNECTIONS, async (index) => {
        const { statusCode, body } = await pool.request({
          method: 'POST',
          path: '/api/v1/posts',
          headers: { authorization: `Bearer ${project.apiKey}`, 'content-type': 'application/json' },
          body: JSON.stringify({
            accountIds: [account.id],
            text: `Notice ${index}`,
            publishAt,
            idempotencyKey: keyPrefix + index,
          }),
        })
        const answer = await body.text()
        if (statusCode !== expectedStatus) throw new Error(`${url} answered ${statusCode}: ${answer}`)
      }).finally(() => pool.close())
    }

    const { env } = await createStorage()
    const bareRoute = fork(join(import.meta.dirname, 'harness/bare-route.ts'), {
      env: { NODE_ENV: 'production', ...env },
    })
    const rounds: Record<'bare' | 'created' | 'replayed', number>[] = []
    try {
      const bareUrl = await firstMessage<string>(bareRoute)
      // In turns, so that a slow spell of the machine meets both. The first round only warms them up.
      for (let round = 0; round <= ROUNDS; round++) {
        const bare = await load(bareUrl, `${round}-`, 202)
        const created = await load(tidings.url, `${round}-`, 202)
        const replayed = await load(tidings.url, `${round}-`, 200)
        if (round > 0) rounds.push({ bare, created, replayed })
      }
    } finally {
      await endProcess(bareRoute, 'SIGKILL')
    }
    const medianOf = (kind: keyof (typeof rounds)[number]): number =>
      percentile(
        rounds.map((round) => round[kind]),
        50,
      )
    const [bare, created, replayed] = [medianOf('bare'), medianOf('created'), medianOf('replayed')]

    report({ name: 'A bare route with one insert and one enqueue', value: bare, unit: 'a second' })
    report({ name: 'New posts', value: created, unit: 'a second' })
    report({ name: 'New posts over the bare route', value: (100 * created) / bare, unit: '%', atLeast: 60 })
    report({ name: 'Replays', value: replayed, unit: 'a second', atLeast: Math.round(created) })
  },
}
