import { z } from 'zod'
import { SECOND } from '@/lib/core/durations'
import { BlueskyError } from './errors'
import { callAs, type Login } from './login'

const APPVIEW_TIMEOUT = 3 * SECOND

const viewerSchema = z.object({ repost: z.string().optional(), replyDisabled: z.boolean().optional() })

/** How an account stands to a post, which only the AppView knows. All must work without one, so a failure is empty. */
export async function viewerOf(login: Login, postUri: string): Promise<z.infer<typeof viewerSchema>> {
  try {
    const { posts } = await callAs(login, 'app.bsky.feed.getPosts', {
      params: { uris: postUri },
      timeoutMs: APPVIEW_TIMEOUT,
      answer: z.object({ posts: z.array(z.object({ viewer: viewerSchema.optional() })) }),
    })
    return posts[0]?.viewer ?? {}
  } catch (error) {
    if (error instanceof BlueskyError) return {}
    throw error
  }
}
