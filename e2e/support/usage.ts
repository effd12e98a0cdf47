import { sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { meterUnits } from '@/lib/services/usage/meter'
import type { TestProject } from './tidings/project'

export async function unitsUsed({ client }: TestProject, account: { id: string }): Promise<number> {
  const { rows } = (await client.getUsage()).usage
  return rows.filter(({ accountId }) => accountId === account.id).reduce((sum, { total }) => sum + total, 0)
}

/** Makes a project's usage that of its published targets, after they were added or moved behind the API's back. */
export async function recountUsage({ db }: Context, projectId: string): Promise<void> {
  await db.execute(sql`delete from usage_units where project_id = ${projectId}`)
  await db.execute(sql`delete from usage_days where project_id = ${projectId}`)
  const units = sql`
    select project_id, id, 'post', account_id, published_at from targets
    where project_id = ${projectId} and status = 'published'`
  await db.execute(sql`with ${meterUnits(units)} select`)
}
