import { mayQuote, mayReply } from '@/lib/bluesky/gates'
import { resolveHandle } from '@/lib/bluesky/identity'
import { type FoundPost, findPost, noSuchPost } from '@/lib/bluesky/posts'
import { type AskAgainAt, Blocked, lastLook, type Work } from './step'

/**
 * A handle that does not exist stays plain text. A lookup that fails throws, and is tried again. A PDS gives
 * one answer for "no such handle" and for its own failed lookup, so that answer gets a second look.
 */
export async function prepareMention({ ctx, target, done }: Work, handle: string): Promise<AskAgainAt> {
  if (done.mentions[handle]) return undefined
  const secondLook = lastLook(target)
  if (done.mentions[handle] === undefined || !secondLook)
    done.mentions[handle] = await resolveHandle(ctx, handle)
  return done.mentions[handle] ? undefined : secondLook
}

async function referencedPost({ ctx }: Work, url: string): Promise<FoundPost> {
  const post = await findPost(ctx, url)
  if (!post) throw new Blocked('reference_not_found', noSuchPost(url).message)
  return post
}

export async function prepareQuote(work: Work, url: string): Promise<undefined> {
  if (work.done.quotes[url]) return
  const post = await referencedPost(work, url)
  // The PDS would take the quote, and Bluesky would show it as removed.
  if (!(await mayQuote(work.login, post))) {
    throw new Blocked('rejected', `The author of ${url} does not allow it to be quoted.`)
  }
  work.done.quotes[url] = post.ref
}

export async function prepareReply(work: Work, url: string): Promise<undefined> {
  if (work.done.reply) return
  const post = await referencedPost(work, url)
  // The PDS would take the reply, and Bluesky would hide it.
  if (!(await mayReply(work.ctx, work.login, post))) {
    throw new Blocked('rejected', `The conversation of ${url} is closed to replies from this account.`)
  }
  work.done.reply = { root: post.root, parent: post.ref }
}
