import { checkLogins } from '@/lib/services/accounts/check-logins'
import type { JobDefinition } from '../job'

export const accountJobs: JobDefinition[] = [
  { queue: { name: 'check-logins' }, cron: '*/10 * * * *', run: checkLogins },
]
