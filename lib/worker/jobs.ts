import type { Queue } from 'pg-boss'
import type { Context } from '@/lib/context'
import { checkLogins } from '@/lib/services/accounts/check-logins'
import { ALERT_QUEUE } from '@/lib/services/alerts/queue'
import { sendDueAlerts } from '@/lib/services/alerts/send'
import { deleteUsedDrafts } from '@/lib/services/drafts/delete'
import { cleanUpMedia } from '@/lib/services/media/clean-up'
import { tidyWebhooks } from '@/lib/services/webhooks/tidy'

/** Work that runs on a schedule, in one process. It finds what to do in the tables, so a backup needs no jobs. */
interface Job {
  queue: Queue
  cron: string
  pollSeconds?: number
  /** Must be safe to repeat. */
  run(ctx: Context): Promise<void>
}

export const jobs: Job[] = [
  { queue: { name: 'check-logins' }, cron: '*/10 * * * *', run: checkLogins },
  { queue: { name: 'tidy-webhooks' }, cron: '*/10 * * * *', run: tidyWebhooks },
  { queue: { name: 'delete-used-drafts' }, cron: '23 3 * * *', run: deleteUsedDrafts },
  { queue: { name: 'clean-up-media' }, cron: '23 3 * * *', run: cleanUpMedia },
  {
    // Stately: one job runs and one waits, so two workers never send the same message.
    queue: { name: ALERT_QUEUE, policy: 'stately', retryLimit: 0 },
    cron: '* * * * *',
    pollSeconds: 5,
    run: sendDueAlerts,
  },
]
