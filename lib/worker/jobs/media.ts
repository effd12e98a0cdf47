import { cleanUpMedia } from '@/lib/services/media/clean-up'
import type { JobDefinition } from '../job'

export const mediaJobs: JobDefinition[] = [
  { queue: { name: 'clean-up-media' }, cron: '23 3 * * *', run: cleanUpMedia },
]
