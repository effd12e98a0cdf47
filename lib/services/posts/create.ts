import type { Context } from '@/lib/context'
import type { CreatedPost, CreatePostInput } from '@/lib/contract/posts'
import { Problem } from '@/lib/contract/problems'
import { MINUTE, SECOND } from '@/lib/core/durations'
import type { Actor } from '../actor'
import { publish } from '../publishing/publish'
import { checkOrder } from './check-order'
import { getPost } from './get'
import type { InsertedPost } from './insert'
import type { PostOrder } from './plan'
import { toPost } from './present'
import { findReplay } from './replay'
import { type StoreOptions, storePost } from './store'

/** Just under five minutes, which is when many HTTP clients stop waiting. */
const LONGEST_WAIT = 5 * MINUTE - 10 * SECOND

export interface CreateOptions extends Pick<StoreOptions, 'alongside'> {
  /** How long publishing now may keep the caller waiting, in milliseconds. */
  wait?: number
}

export async function createPost(
  ctx: Context,
  actor: Actor,
  input: CreatePostInput,
  options: CreateOptions = {},
): Promise<CreatedPost> {
  const replay = await findReplay(ctx, actor, input)
  if (replay) return replay

  let order: PostOrder
  let stored: InsertedPost
  try {
    order = await checkOrder(ctx, actor, input)
    stored = await storePost(ctx, actor, order, {
      inNextSlot: input.slot === 'next',
      alongside: options.alongside,
    })
  } catch (error) {
    // A twin of this request may have won meanwhile, and even be why this one failed.
    const winner = error instanceof Problem && (await findReplay(ctx, actor, input))
    if (winner) return winner
    throw error
  }

  const { post, targets } = stored
  const waitUntil = post.publishAt ? 0 : Date.now() + Math.min(options.wait ?? LONGEST_WAIT, LONGEST_WAIT)
  const publishing = targets.flatMap((target) => {
    const account = order.audience.accounts[target.position]
    if (!target.leasedBy || !account) return []
    return publish(ctx, { target, account, content: post.content, projectPausedAt: null }, waitUntil)
  })
  if (post.publishAt) return { post: toPost(post, targets), replayed: false }
  await allDoneOr(waitUntil, publishing)
  return { post: await getPost(ctx, actor, post.id), replayed: false }
}

async function allDoneOr(time: number, work: Promise<unknown>[]): Promise<void> {
  const { promise: timeIsUp, resolve } = Promise.withResolvers<void>()
  const timer = setTimeout(resolve, Math.max(time - Date.now(), 0))
  await Promise.race([Promise.all(work), timeIsUp])
  clearTimeout(timer)
}
