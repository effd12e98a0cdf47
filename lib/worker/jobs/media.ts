import type { JobDefinition } from '../job'

export const mediaJobs: JobDefinition[] = []
