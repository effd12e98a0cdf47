import { and, eq, inArray, isNull, ne, type SQL, sql } from 'drizzle-orm'
import { batchesOf, paced } from '@/lib/async/pacing'
import type { Context } from '@/lib/context'
import type { UndoneImport } from '@/lib/contract/imports'
import type { Database } from '@/lib/db/database'
import { drafts } from '@/lib/db/schema/drafts'
import { imports, replacedRows } from '@/lib/db/schema/imports'
import { posts } from '@/lib/db/schema/posts'
import type { Actor } from '../actor'
import { usedBy } from '../drafts/row'
import { cancelPosts } from '../posts/cancel'
import { getImport } from './get'
import { idsByTime } from './ids-by-time'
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
  const replacedNothing = sql`${posts.replaces} is null and not exists (
    select from ${replacedRows} where import_id = ${importId} and replaced_rows.fingerprint = split_part(posts.idempotency_key, ':', 2))`
  // Bringing back takes longer than cancelling, and no post must go out while it waits for that.
  let cancelled = await cancelSoonestFirst(db, and(isStanding, replacedNothing))
  const restored = await restoreReplaced(ctx, actor, importId)
  // Each of those took away its successor.
  cancelled += restored + (await cancelSoonestFirst(db, isStanding))

  const isUnused = and(eq(drafts.projectId, actor.projectId), isNull(usedBy))
  for await (const batch of paced(
    batchesOf(
      await idsByTime(db, sql`select id, created_at as at from ${drafts} where source_id = ${importId}`),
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

async function cancelSoonestFirst(db: Database, which: SQL | undefined): Promise<number> {
  const postIds = await idsByTime(db, sql`select id, due_at as at from ${posts} where ${which}`)
  let cancelled = 0
  for await (const batch of paced(batchesOf(postIds, BATCH)))
    cancelled += (await db.transaction((tx) => cancelPosts(tx, batch))).length
  return cancelled
}
