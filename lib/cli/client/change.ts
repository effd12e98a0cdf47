import { allAccounts } from './accounts'
import { describePost } from './describe'
import { boundedWait, reportOutcome } from './outcome'
import type { Session } from './session'

export async function cancel({ client, print }: Session, postId: string): Promise<void> {
  const answer = await client.cancelPost({ postId })
  await print(answer, async () => describePost(answer.post, await allAccounts(client)))
}

export async function move(session: Session, postId: string, { at }: { at: string }): Promise<void> {
  const accounts = await allAccounts(session.client)
  await reportOutcome(session, session.client.movePost({ postId, publishAt: at }), { accounts })
}

export async function retry(session: Session, postId: string, { at }: { at?: string }): Promise<void> {
  const accounts = await allAccounts(session.client)
  await reportOutcome(session, session.client.retryPost({ postId, publishAt: at }, boundedWait), { accounts })
}
