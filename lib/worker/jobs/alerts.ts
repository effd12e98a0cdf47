import type { JobDefinition } from '../job'

export const alertJobs: JobDefinition[] = []
