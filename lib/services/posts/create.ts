import type { Context } from '@/lib/context'
import type { CreatedPost, CreatePostInput } from '@/lib/contract/posts'
import { Problem } from '@/lib/contract/problems'
import { MINUTE, SECOND } from '@/lib/core/durations'
import type { Transaction } from '@/lib/db/database'
import type { Actor } from '../actor'
import { HEAD_START } from '../publishing/leases'
import { publish } from '../publishing/publish'
import { takeNextSlot } from '../slots/take-next'
import { checkOrder } from './check-order'
import { getPost } from './get'
import { type InsertedPost, insertPosts } from './insert'
import { type PostOrder, planPost } from './plan'
import { toPost } from './present'
import { replacePost } from './replace'
import { findReplay } from './replay'

/** Just under five minutes, which is when many HTTP clients stop waiting. */
const LONGEST_WAIT = 5 * MINUTE - 10 * SECOND

export interface CreateOptions {
  /** How long publishing now may keep the caller waiting, in milliseconds. */
  wait?: number
  /** More to commit with the post, if it is new. */
  alongside?(tx: Transaction, postId: string): Promise<void>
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
    stored = await store(ctx, actor, order, input.slot === 'next', options)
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

function store(
  ctx: Context,
  actor: Actor,
  order: PostOrder,
  inNextSlot: boolean,
  { alongside }: CreateOptions,
): Promise<InsertedPost> {
  return ctx.db.transaction(async (tx) => {
    const publishAt = inNextSlot
      ? await takeNextSlot(tx, order.audience.accounts, new Date())
      : order.publishAt
    const plan = planPost(actor, { ...order, publishAt })
    // What is due within moments is carried from here, rather than left for a worker to notice.
    const carriedHere = !publishAt || (ctx.config.worker && publishAt.getTime() - Date.now() < HEAD_START)
    const courierId = carriedHere ? ctx.courier.id : undefined
    const [stored] = order.replaces
      ? await replacePost(tx, actor, order.replaces, plan, courierId)
      : await insertPosts(tx, [plan], courierId)
    if (!stored) throw new Problem('conflict', 'Another request has used this idempotency key.')
    await alongside?.(tx, stored.post.id)
    return stored
  })
}

async function allDoneOr(time: number, work: Promise<unknown>[]): Promise<void> {
  const { promise: timeIsUp, resolve } = Promise.withResolvers<void>()
  const timer = setTimeout(resolve, Math.max(time - Date.now(), 0))
  await Promise.race([Promise.all(work), timeIsUp])
  clearTimeout(timer)
}
