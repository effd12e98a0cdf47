import { eq, sql } from 'drizzle-orm'
import { isSpent } from '@/lib/bluesky/preparation'
import { type Content, partsOf } from '@/lib/contract/content'
import { MINUTE } from '@/lib/core/durations'
import type { Situation } from '@/lib/core/next-step'
import { builtOnce } from '@/lib/db/built-once'
import type { Executor } from '@/lib/db/database'
import { type AccountRow, accounts } from '@/lib/db/schema/accounts'
import { posts } from '@/lib/db/schema/posts'
import { projects } from '@/lib/db/schema/projects'
import { type TargetRow, targets } from '@/lib/db/schema/targets'

/** A target with all that publishing it takes, as read at one moment. */
export interface Delivery {
  target: TargetRow
  account: AccountRow
  content: Content
  projectPausedAt: Date | null
}

const deliveriesQuery = builtOnce((db) =>
  db
    .select({
      target: targets,
      account: accounts,
      content: posts.content,
      projectPausedAt: projects.pausedAt,
    })
    .from(targets)
    .innerJoin(accounts, eq(accounts.id, targets.accountId))
    .innerJoin(posts, eq(posts.id, targets.postId))
    .innerJoin(projects, eq(projects.id, targets.projectId))
    .where(sql`${targets.id} = any(${sql.placeholder('targetIds')})`)
    .orderBy(targets.dueAt, targets.id),
)

export function loadDeliveries(db: Executor, targetIds: string[]): Promise<Delivery[]> {
  return deliveriesQuery(db).execute({ targetIds })
}

/** Video needs time to be processed. Neither lead may reach an hour, when a PDS drops unused blobs. */
export function preparationTime(content: Content, dueAt: Date): Date {
  const hasVideo = partsOf(content).some(({ media }) => media?.some(({ kind }) => kind === 'video'))
  return new Date(dueAt.getTime() - (hasVideo ? 40 : 10) * MINUTE)
}

export function situationOf(
  { target, account, content, projectPausedAt }: Delivery,
  justReadAbsent: boolean,
): Situation {
  return {
    now: Date.now(),
    prepareAt: preparationTime(content, target.dueAt).getTime(),
    dueAt: target.dueAt.getTime(),
    deadline: target.deadline.getTime(),
    nextAttemptAt: target.nextAttemptAt?.getTime() ?? null,
    ready: target.ready && !isSpent(target.preparation, target.attempts),
    paused: target.pausable && (projectPausedAt ?? account.pausedAt) !== null,
    held: target.held,
    verdict: target.verdict,
    unresolvedSince: target.unresolved.length > 0 ? (target.claimedAt?.getTime() ?? 0) : null,
    justReadAbsent,
    accountStatus: account.status,
    limitedUntil: account.limitedUntil?.getTime() ?? null,
  }
}
