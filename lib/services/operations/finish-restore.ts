import type { Context } from '@/lib/context'
import { installation } from '@/lib/db/schema/installation'
import { workers } from '@/lib/db/schema/workers'
import { afterRestore } from '@/lib/services/publishing/after-restore'

/** Makes restored data safe to publish from, if that is still to do. */
export async function finishRestore(ctx: Context): Promise<void> {
  const [stored] = await ctx.db.select().from(installation)
  if (!stored?.justRestored) return
  await afterRestore(ctx)
  // Workers did run after the backup was made, so the time since then was no outage.
  await ctx.db.delete(workers)
  await ctx.db.update(installation).set({ justRestored: false })
}
