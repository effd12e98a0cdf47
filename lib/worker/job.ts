import type { Queue, WorkOptions } from 'pg-boss'
import type { Context } from '@/lib/context'

/** A pg-boss queue and what to do with its jobs. A job may run twice, so `run` must be safe to repeat. */
export interface JobDefinition<Data = never> {
  queue: Queue
  /** Also runs on this schedule, in one process. */
  cron?: string
  work?: Omit<WorkOptions, 'batchSize'>
  run(ctx: Context, data: Data): Promise<void>
}
