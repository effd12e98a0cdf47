import { sql } from 'drizzle-orm'
import { DAY, fromNow } from '@/lib/core/durations'
import { deleteUsedDrafts } from '@/lib/services/drafts/delete'
import { cleanUpMedia } from '@/lib/services/media/clean-up'
import { advanceDueSeries } from '@/lib/services/series/advance-due'
import { tidyWebhooks } from '@/lib/services/webhooks/tidy'
import type { World } from '../../e2e/api/every-route/world'
import { importFile, manyRows } from '../../e2e/support/planning'
import { readToEnd } from './every-call'
import type { Filled } from './fill-project'
import { type Job, job } from './growth'
import { longThread, type ProjectSize } from './project-sizes'

/** The calls that meet the most in a filled project, and the background work that goes through all of it. */
export function heavyJobs(world: World, filled: Filled, size: ProjectSize): Record<string, Job> {
  const { client, content, tidings } = world
  const { accountIds, queuedAccountId, oldSeriesId: seriesId, busyWebhookId: webhookId } = filled
  const later = { ...content, publishAt: fromNow(DAY).toISOString() }
  const sixWeeks = { from: fromNow(0).toISOString(), to: fromNow(42 * DAY).toISOString() }
  const { thread } = longThread(size)

  return {
    'Validate a thread to all accounts': job(() => client.validatePost({ ...later, accountIds, thread })),
    'Schedule a thread to all accounts': job(() => client.createPost({ ...later, accountIds, thread })),
    async 'Replace a thread'() {
      const { post } = await client.createPost({ ...later, thread })
      return () => client.createPost({ ...later, thread, replaces: post.id })
    },
    'Find the slot after a full queue': job(() => client.getNextSlot({ accountId: queuedAccountId })),
    'Take the slot after a full queue': job(() =>
      client.createPost({ ...content, accountIds: [queuedAccountId], slot: 'next' }),
    ),
    'Take a slot on all accounts': job(() => client.createPost({ ...content, accountIds, slot: 'next' })),
    'Six weeks of free slots': job(() => client.listFreeSlots(sixWeeks)),
    'Six weeks of occurrences': job(() => client.listOccurrences(sixWeeks)),
    'The longest page of posts': job(() => client.listPosts({ limit: 500 })),
    "Export one account's posts": job(() =>
      client.exportPosts({ accountId: queuedAccountId }).then(readToEnd),
    ),
    'Held posts': job(() => client.listPosts({ held: true })),
    'Posts that need attention': job(() => client.listPosts({ attention: true })),
    'Held follow-ups': job(() => client.listFollowUps({ status: 'held' })),
    "An old series' posts": job(() => client.listPosts({ sourceId: seriesId })),
    'Get an old series': job(() => client.getSeries({ seriesId })),
    'Edit an old series': job(() =>
      client.updateSeries({ seriesId, ...content, recurrence: world.recurrence }),
    ),
    "A busy webhook's failures": job(() => client.listDeliveries({ webhookId, status: 'failed' })),
    async 'Resume after a pause with no worker'() {
      await client.pauseProject()
      await tidings.ctx.db.execute(
        sql`update targets set held = false, error = null, wake_at = due_at where held`,
      )
      return () => client.resumeProject()
    },
    async 'Undo an import'() {
      const made = await importFile(client, world.account, manyRows(size.fileRows))
      return () => client.undoImport({ importId: made.import?.id ?? '' })
    },
    async 'Advance every series'() {
      await tidings.ctx.db.execute(sql`update series set wake_at = now() where status = 'active'`)
      return () => advanceDueSeries(tidings.ctx)
    },
    'Delete used drafts': job(() => deleteUsedDrafts(tidings.ctx)),
    'Clean up media': job(() => cleanUpMedia(tidings.ctx)),
    'Tidy webhooks': job(() => tidyWebhooks(tidings.ctx)),
  }
}
