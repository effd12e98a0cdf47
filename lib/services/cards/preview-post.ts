import { z } from 'zod'
import { findPost, noSuchPost } from '@/lib/bluesky/posts'
import { serverTextSchema, xrpc } from '@/lib/bluesky/xrpc'
import type { Context } from '@/lib/context'

export async function previewPost(
  ctx: Context,
  url: string,
): Promise<{ uri: string; handle: string; text: string }> {
  const post = await findPost(ctx, url)
  if (!post) throw noSuchPost(url)
  const { handle } = await xrpc(post.pds, 'com.atproto.repo.describeRepo', {
    params: { repo: post.did },
    answer: z.object({ handle: serverTextSchema }),
  })
  return { uri: post.ref.uri, handle, text: post.text }
}
