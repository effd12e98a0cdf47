import { DAY, fromNow } from '@/lib/core/durations'
import type { SpawnedTidings } from '../../e2e/support/tidings/spawned'
import { addBulkPosts, type BulkPosts } from './bulk-posts'
import type { Bench } from './topic'

/** Fills the coming year, from tomorrow. */
export function addWaitingPosts(
  bench: Bench,
  tidings: SpawnedTidings,
  posts: Omit<BulkPosts, 'from' | 'to'>,
): Promise<void> {
  return bench.whileStopped(tidings, (ctx) =>
    addBulkPosts(ctx, { ...posts, from: fromNow(DAY), to: fromNow(366 * DAY) }),
  )
}
