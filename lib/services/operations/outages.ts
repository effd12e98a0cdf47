import { desc, gt, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { outages } from '@/lib/db/schema/workers'

const MAX_OUTAGES = 20

/** When in the past week no worker ran, as on a machine that slept or was off. Newest first. */
export async function recentOutages({ db }: Context): Promise<{ from: string; to: string }[]> {
  const found = await db
    .select()
    .from(outages)
    .where(gt(outages.endedAt, sql`now() - interval '7 days'`))
    .orderBy(desc(outages.startedAt))
    .limit(MAX_OUTAGES)
  return found.map(({ startedAt, endedAt }) => ({ from: startedAt.toISOString(), to: endedAt.toISOString() }))
}
