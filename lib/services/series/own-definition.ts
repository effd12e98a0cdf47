import { and, eq, inArray, ne } from 'drizzle-orm'
import { notFound } from '@/lib/contract/problems'
import { sameJson } from '@/lib/core/same-json'
import type { Transaction } from '@/lib/db/database'
import { accounts } from '@/lib/db/schema/accounts'
import { posts } from '@/lib/db/schema/posts'
import type { SeriesRow } from '@/lib/db/schema/series'
import { targets } from '@/lib/db/schema/targets'

type OwnDefinition = Pick<SeriesRow, 'content' | 'accountIds'>

/** What an occurrence's post says and where it goes, which a person may have changed for that post alone. */
export async function ownDefinition(tx: Transaction, postId: string): Promise<OwnDefinition> {
  const found = await tx
    .select({ content: posts.content, accountId: targets.accountId })
    .from(posts)
    .innerJoin(targets, eq(targets.postId, posts.id))
    .where(eq(posts.id, postId))
    .orderBy(targets.position)
  if (!found[0]) throw notFound('post', postId)
  return { content: found[0].content, accountIds: found.map(({ accountId }) => accountId) }
}

/** A disconnected account that was left out is no edit. */
export async function differsFromSeries(
  tx: Transaction,
  own: OwnDefinition,
  row: SeriesRow,
): Promise<boolean> {
  const inOneOnly = [...new Set(own.accountIds).symmetricDifference(new Set(row.accountIds))]
  const changedAccounts = await tx.$count(
    accounts,
    and(inArray(accounts.id, inOneOnly), ne(accounts.status, 'disconnected')),
  )
  return changedAccounts > 0 || !sameJson(own.content, row.content)
}
