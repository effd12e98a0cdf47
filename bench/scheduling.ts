import { fork } from 'node:child_process'
import { join } from 'node:path'
import { Pool } from 'undici'
import { endProcess, firstMessage } from '../e2e/support/child'
import { inSeconds } from '../e2e/support/eventually'
import { rateOf } from './harness/measure'
import type { Topic } from './harness/topic'

const CONNECTIONS = 10

export const topic: Topic = {
  title: 'Scheduling through the API, on 10 connections',
  async run({ size, start, createStorage, report }) {
    const count = size(4000, 100)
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
    async function warmRate(url: string): Promise<number> {
      await load(url, 'warm', 202)
      return load(url, 'measured', 202)
    }

    const { env } = await createStorage()
    const bareRoute = fork(join(import.meta.dirname, 'harness/bare-route.ts'), {
      env: { NODE_ENV: 'production', ...env },
    })
    const bare = await firstMessage<string>(bareRoute)
      .then(warmRate)
      .finally(() => endProcess(bareRoute, 'SIGKILL'))
    const created = await warmRate(tidings.url)
    const replayed = await load(tidings.url, 'measured', 200)

    report({ name: 'A bare route with one insert and one enqueue', value: bare, unit: 'a second' })
    report({ name: 'New posts', value: created, unit: 'a second' })
    report({ name: 'New posts over the bare route', value: (100 * created) / bare, unit: '%', atLeast: 60 })
    report({ name: 'Replays', value: replayed, unit: 'a second', atLeast: Math.round(created) })
  },
}
