import { sql } from 'drizzle-orm'
import type { Executor } from '@/lib/db/database'
import { dueAt } from './get'

/** Sets aside the reposts that are due while their project or their account is paused. Only a restored deletion is held too. */
export async function holdDueFollowUps(db: Executor, projectId: string, now = new Date()): Promise<void> {
  await db.execute(sql`
    update follow_ups set status = 'held', wake_at = null
    from targets, accounts, projects
    where follow_ups.project_id = ${projectId} and follow_ups.wake_at is not null and follow_ups.pausable
      and targets.id = follow_ups.target_id and targets.status = 'published' and ${dueAt} <= ${now.toISOString()}
      and accounts.id = follow_ups.account_id and projects.id = follow_ups.project_id
      and coalesce(projects.paused_at, accounts.paused_at) is not null`)
}
