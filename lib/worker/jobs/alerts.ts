import { ALERT_QUEUE } from '@/lib/services/alerts/queue'
import { sendDueAlerts } from '@/lib/services/alerts/send'
import type { JobDefinition } from '../job'

export const alertJobs: JobDefinition[] = [
  {
    // Stately: one job runs and one waits, however many workers there are, so no message goes twice.
    queue: { name: ALERT_QUEUE, policy: 'stately', retryLimit: 0 },
    cron: '* * * * *',
    work: { notifyPollingIntervalSeconds: 5 },
    run: sendDueAlerts,
  },
]
