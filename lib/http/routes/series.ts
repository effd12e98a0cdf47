import type { seriesOperations } from '@/lib/contract/series'
import { listOccurrences, previewRecurrence } from '@/lib/services/series/coming'
import { createSeries } from '@/lib/services/series/create'
import { moveOccurrence, skipOccurrence } from '@/lib/services/series/exceptions'
import { getSeries, listSeries } from '@/lib/services/series/get'
import { endSeries, pauseSeries, resumeSeries } from '@/lib/services/series/switch'
import { updateSeries } from '@/lib/services/series/update'
import type { Handlers } from '../handler'

export const seriesHandlers: Handlers<typeof seriesOperations> = {
  async createSeries(ctx, { actor, input, reply }) {
    const created = await createSeries(ctx, actor, input)
    if (created.replayed) reply.status = 200
    return created
  },
  listSeries: (ctx, { actor, input }) => listSeries(ctx, actor, input),
  getSeries: async (ctx, { actor, input }) => ({ series: await getSeries(ctx, actor, input.seriesId) }),
  updateSeries: async (ctx, { actor, input }) => ({ series: await updateSeries(ctx, actor, input) }),
  pauseSeries: async (ctx, { actor, input }) => ({ series: await pauseSeries(ctx, actor, input.seriesId) }),
  resumeSeries: async (ctx, { actor, input }) => ({ series: await resumeSeries(ctx, actor, input.seriesId) }),
  endSeries: async (ctx, { actor, input }) => ({ series: await endSeries(ctx, actor, input.seriesId) }),
  skipOccurrence: async (ctx, { actor, input }) => ({ series: await skipOccurrence(ctx, actor, input) }),
  moveOccurrence: async (ctx, { actor, input }) => ({ post: await moveOccurrence(ctx, actor, input) }),
  listOccurrences: async (ctx, { actor, input }) => ({
    occurrences: await listOccurrences(ctx, actor, input),
  }),
  previewRecurrence: async (_ctx, { input }) => ({ times: previewRecurrence(input.recurrence) }),
}
