import { deleteUsedDrafts } from '@/lib/services/drafts/delete'
import type { JobDefinition } from '../job'

export const draftJobs: JobDefinition[] = [
  { queue: { name: 'delete-used-drafts' }, cron: '23 3 * * *', run: deleteUsedDrafts },
]
