import type { exportOperations } from '@/lib/contract/exports'
import { exportPosts } from '@/lib/services/exports/posts'
import { exportUsage } from '@/lib/services/exports/usage'
import type { Handlers } from '../handler'
import { textStream } from '../text-stream'

export const exportHandlers: Handlers<typeof exportOperations> = {
  exportPosts: async (ctx, { actor, input }) => download('posts', exportPosts(ctx, actor, input)),
  exportUsage: async (ctx, { actor, input }) => download('usage', exportUsage(ctx, actor, input)),
}

function download(name: string, csv: AsyncIterable<string>): Response {
  return new Response(textStream(csv), {
    headers: {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="tidings-${name}.csv"`,
    },
  })
}
