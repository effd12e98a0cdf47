import type { JobDefinition } from '../job'

export const seriesJobs: JobDefinition[] = []
