import { and, eq, type Placeholder, type SQL, sql } from 'drizzle-orm'
import type { PgColumn } from 'drizzle-orm/pg-core'
import type { Context } from '@/lib/context'
import type { Post } from '@/lib/contract/post'
import { notFound } from '@/lib/contract/problems'
import { builtOnce } from '@/lib/db/built-once'
import type { Executor, Transaction } from '@/lib/db/database'
import { type PostRow, posts } from '@/lib/db/schema/posts'
import { targets } from '@/lib/db/schema/targets'
import type { Actor } from '../actor'
import { toPost } from './present'

/**
 * No index serves this form of equality. With `=`, a plan made while the table was nearly empty goes on reading
 * all of a project's posts to find one.
 */
function inProject(projectId: string | Placeholder): SQL {
  return sql`${posts.projectId} is not distinct from ${projectId}`
}

// One statement, so that the post's status and its targets' are of the same moment.
const postBy = (column: PgColumn) =>
  builtOnce((db) =>
    db
      .select({ post: posts, target: targets })
      .from(posts)
      .innerJoin(targets, eq(targets.postId, posts.id))
      .where(and(inProject(sql.placeholder('projectId')), eq(column, sql.placeholder('value')))),
  )
const lookups = { id: postBy(posts.id), idempotencyKey: postBy(posts.idempotencyKey) }

export async function findPost(
  db: Executor,
  projectId: string,
  by: keyof typeof lookups,
  value: string,
): Promise<{ post: Post; fingerprint: string } | null> {
  const found = await lookups[by](db).execute({ projectId, value })
  const row = found[0]?.post
  return row
    ? {
        post: toPost(
          row,
          found.map(({ target }) => target),
        ),
        fingerprint: row.fingerprint,
      }
    : null
}

export async function getPost(ctx: Context, actor: Actor, postId: string): Promise<Post> {
  const found = await findPost(ctx.db, actor.projectId, 'id', postId)
  if (!found) throw notFound('post', postId)
  return found.post
}

/** Keeps claims and settlements off the post's targets until the transaction ends. */
export async function lockPost(tx: Transaction, actor: Actor, postId: string): Promise<PostRow> {
  const [post] = await tx
    .select()
    .from(posts)
    .where(and(eq(posts.id, postId), inProject(actor.projectId)))
    .for('no key update')
  if (!post) throw notFound('post', postId)
  return post
}
