import { type Account, isSettled, type Post } from '@/lib/client'
import type { CreatedPost } from '@/lib/contract/posts'
import { describePost } from './describe'
import type { Session } from './session'
import { note, withProgress } from './terminal'

/** Polling takes over after this, so that what holds a post up can be shown. */
export const boundedWait = { headers: { Prefer: 'wait=5' } }

/** Follows a call that makes a post to its end. The exit status is 1 if any target has failed. */
export async function reportOutcome(
  { client, print }: Session,
  creating: Promise<CreatedPost>,
  { accounts, wait = false }: { accounts: Account[]; wait?: boolean },
): Promise<void> {
  let progress = 'Sending'
  const onPending = ({ id, targets }: Post): void => {
    const obstacle = targets.find(({ status, error }) => status === 'pending' && error)?.error
    progress = `Waiting for ${id}${obstacle ? `: ${obstacle.message}` : ''}`
  }
  const settle = async (created: CreatedPost): Promise<CreatedPost> => {
    const { post } = created
    if (isSettled(post) || (post.publishAt && !wait)) return created
    return { ...created, ...(await client.waitForPost({ postId: post.id }, { onPending })) }
  }
  const result = await withProgress(creating.then(settle), () => progress)

  if (result.replayed) note('This was asked for before, so nothing new was made. Here is that post.')
  if (result.contentMismatch) note('Its content differs from what you sent. Use a new key for a new post.')
  await print(result, () => describePost(result.post, accounts))
  if (result.post.targets.some(({ status }) => status === 'failed')) {
    if (result.post.status !== 'cancelled')
      note(`To try the failed accounts again: tidings retry ${result.post.id}`)
    process.exitCode = 1
  }
}
