import { sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'

/** Moves every stored time of a post into the past, as if that long had gone by with no work done on it. */
export async function rewind({ db }: Context, post: { id: string }, milliseconds: number): Promise<void> {
  const by = sql`${`${milliseconds} milliseconds`}::interval`
  await db.transaction(async (tx) => {
    await tx.execute(sql`
      update posts set publish_at = publish_at - ${by}, due_at = due_at - ${by}, created_at = created_at - ${by}
      where id = ${post.id}`)
    await tx.execute(sql`
      update targets set due_at = due_at - ${by}, deadline = deadline - ${by}, claimed_at = claimed_at - ${by},
        next_attempt_at = next_attempt_at - ${by}, wake_at = wake_at - ${by}, published_at = published_at - ${by},
        leased_by = null
      where post_id = ${post.id}`)
    await tx.execute(sql`
      update attempts set at = at - ${by} where target_id in (select id from targets where post_id = ${post.id})`)
  })
}
