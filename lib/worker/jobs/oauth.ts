import type { JobDefinition } from '../job'

export const oauthJobs: JobDefinition[] = []
