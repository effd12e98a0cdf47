import { sql } from 'drizzle-orm'
import { calls } from '../../e2e/api/every-route/calls'
import type { World } from '../../e2e/api/every-route/world'
import type { Job } from './growth'

/** A download is not done until its body has come. */
export async function readToEnd(answer: unknown): Promise<void> {
  if (answer instanceof Response) await answer.body?.pipeTo(new WritableStream())
}

/** Each operation of the API, with the input that the tests give it: by key, or as the owner where no key may. */
export function everyCall(world: World): Record<string, Job> {
  const { db } = world.tidings.ctx
  const began = new Date()
  const jobs = Object.entries(calls).map(([name, [audience, makeInput]]): [string, Job] => [
    name,
    async () => {
      // A project may have only so many of these.
      await db.execute(
        sql`update series set status = 'ended' where status <> 'ended' and created_at > ${began}`,
      )
      await db.execute(sql`delete from webhooks where created_at > ${began}`)
      const client = audience === 'people' || audience === 'owners' ? world.asOwner : world.client
      const call = client[name as keyof typeof calls] as (input: unknown) => Promise<unknown>
      const input = await makeInput?.(world, world.people.owner)
      return () => call(input).then(readToEnd)
    },
  ])
  return Object.fromEntries(jobs)
}
