import type { JobDefinition } from '../job'

export const importJobs: JobDefinition[] = []
