import { deliverDue } from '@/lib/services/webhooks/deliver-due'
import { DELIVERY_QUEUE } from '@/lib/services/webhooks/queue'
import { tidyWebhooks } from '@/lib/services/webhooks/tidy'
import type { JobDefinition } from '../job'

export const webhookJobs: JobDefinition[] = [
  {
    queue: { name: DELIVERY_QUEUE, policy: 'short', deleteAfterSeconds: 60 },
    // A webhook has one worker at a time, so a receiver that hangs leaves the others free.
    work: { localConcurrency: 8, groupConcurrency: 1, notifyPollingIntervalSeconds: 4 },
    run: deliverDue,
  },
  { queue: { name: 'tidy-webhooks' }, cron: '*/10 * * * *', run: tidyWebhooks },
]
