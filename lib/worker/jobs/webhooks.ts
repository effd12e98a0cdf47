import type { JobDefinition } from '../job'

export const webhookJobs: JobDefinition[] = []
