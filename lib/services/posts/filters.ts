import { and, eq, gte, inArray, isNull, like, lt, type SQL, sql } from 'drizzle-orm'
import type { ListPostsInput } from '@/lib/contract/posts'
import { posts } from '@/lib/db/schema/posts'
import { targets } from '@/lib/db/schema/targets'

export type PostFilters = Omit<ListPostsInput, 'order' | 'limit' | 'cursor'>

export const hasOpenFailure = sql`(${posts.status} in ('failed', 'partial') and not ${posts.dismissed})`
export const isInTrouble = sql`(${targets.status} = 'pending' and ${targets.error} is not null)`

export function matchingPosts(projectId: string, filters: PostFilters): SQL | undefined {
  const { status, accountId, from, to, q, idempotencyKey, sourceId, attention, held, includeReplaced } =
    filters
  const ofProject = eq(posts.projectId, projectId)
  const troubled = and(eq(targets.projectId, projectId), isInTrouble)
  return and(
    ofProject,
    status && inArray(posts.status, status),
    accountId &&
      sql`exists (select from ${targets} where ${targets.postId} = ${posts.id} and ${inArray(targets.accountId, accountId)})`,
    from ? gte(posts.dueAt, new Date(from)) : undefined,
    to ? lt(posts.dueAt, new Date(to)) : undefined,
    ...(q?.toLowerCase().match(/\S+/g) ?? []).map((word) => like(posts.searchText, `%${escapeLike(word)}%`)),
    idempotencyKey ? eq(posts.idempotencyKey, idempotencyKey) : undefined,
    sourceId ? eq(posts.sourceId, sourceId) : undefined,
    attention
      ? sql`${posts.id} in (
          select id from ${posts} where ${ofProject} and ${hasOpenFailure}
          union select post_id from ${targets} where ${troubled})`
      : undefined,
    held ? sql`${posts.id} in (select post_id from ${targets} where ${troubled} and held)` : undefined,
    includeReplaced || idempotencyKey ? undefined : isNull(posts.replacedBy),
  )
}

function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&')
}
