import type { JobDefinition } from '../job'

export const followUpJobs: JobDefinition[] = []
