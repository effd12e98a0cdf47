import { z } from 'zod'
import { resolveHandle } from '@/lib/bluesky/identity'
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
  // Any server can claim any handle.
  const isVerified = (await resolveHandle(ctx, handle)) === post.did
  return { uri: post.ref.uri, handle: isVerified ? handle : post.did, text: post.text }
}
