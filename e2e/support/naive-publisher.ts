import { AtpAgent } from '@atproto/api'
import type { PdsAccount } from './network/account'

const MAX_ATTEMPTS = 20

type Written = { uri: string; cid: string }

/** Publishes a thread, and gives its first part. */
type NaivePublisher = (texts: string[]) => Promise<Written>

/**
 * The usual way to post, kept as a control: a fresh record key for each attempt, a retry after any error, and a
 * thread written part by part. Whatever checks Tidings must be able to catch this.
 */
export async function naivePublisher(pdsUrl: string, account: PdsAccount): Promise<NaivePublisher> {
  const agent = new AtpAgent({ service: pdsUrl })
  await agent.login({ identifier: account.handle, password: account.appPassword })

  return async (texts) => {
    const written: Written[] = []
    for (const text of texts) {
      const [root, parent] = [written[0], written.at(-1)]
      written.push(await retrying(() => agent.post({ text, reply: root && parent && { root, parent } })))
    }
    return written[0] as Written
  }
}

async function retrying<Result>(attempt: () => Promise<Result>, left = MAX_ATTEMPTS): Promise<Result> {
  return left === 1 ? attempt() : attempt().catch(() => retrying(attempt, left - 1))
}
