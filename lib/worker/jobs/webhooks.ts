import { tidyWebhooks } from '@/lib/services/webhooks/tidy'
import type { JobDefinition } from '../job'

export const webhookJobs: JobDefinition[] = [
  { queue: { name: 'tidy-webhooks' }, cron: '*/10 * * * *', run: tidyWebhooks },
]
