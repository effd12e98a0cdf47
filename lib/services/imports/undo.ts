import { and, eq, inArray, isNull, ne, type SQL, sql } from 'drizzle-orm'
import { batchesOf, paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import type { UndoneImport } from '@/lib/contract/imports'
import { type Executor, rows } from '@/lib/db/database'
import { drafts } from '@/lib/db/schema/drafts'
import { imports } from '@/lib/db/schema/imports'
import { posts } from '@/lib/db/schema/posts'
import type { Actor } from '../actor'
import { usedBy } from '../drafts/row'
import { cancelPosts } from '../posts/cancel'
import { getImport } from './get'
import { restoreReplaced } from './restore'

const BATCH = 25

/** If it is cut off, calling it again finishes the job. */
export async function undoImport(ctx: Context, actor: Actor, importId: string): Promise<UndoneImport> {
  const { db } = ctx
  await getImport(ctx, actor, importId)
  await db
    .update(imports)
    .set({ undoneAt: sql`coalesce(${imports.undoneAt}, now())` })
    .where(eq(imports.id, importId))

  const isStanding = and(eq(posts.sourceId, importId), ne(posts.status, 'cancelled'))
  const restored = await restoreReplaced(ctx, actor, importId)
  // Each of those took away its successor.
  let cancelled = restored
  // The soonest first, before they go out.
  for await (const batch of paced(
    batchesOf(await idsOf(db, sql`select id, due_at as at from ${posts} where ${isStanding}`), BATCH),
  ))
    cancelled += (await db.transaction((tx) => cancelPosts(tx, batch))).length

  const isUnused = and(eq(drafts.projectId, actor.projectId), isNull(usedBy))
  for await (const batch of paced(
    batchesOf(
      await idsOf(db, sql`select id, created_at as at from ${drafts} where source_id = ${importId}`),
      BATCH,
    ),
  ))
    cancelled += (
      await db
        .delete(drafts)
        .where(and(isUnused, inArray(drafts.id, batch)))
        .returning({ id: drafts.id })
    ).length

  return {
    import: await getImport(ctx, actor, importId),
    cancelled,
    restored,
    kept: await db.$count(posts, isStanding),
  }
}

/** As one value, which is far quicker to read than a row for each. */
async function idsOf(db: Executor, timedIds: SQL): Promise<string[]> {
  const [found] = await rows<{ ids: string[] | null }>(
    db,
    sql`select jsonb_agg(id order by at) as ids from (${timedIds}) timed`,
  )
  return found?.ids ?? []
}
