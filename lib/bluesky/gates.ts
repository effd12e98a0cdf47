import { z } from 'zod'
import type { Context } from '@/lib/context'
import { BlueskyError } from './errors'
import type { Login } from './login'
import { type FoundPost, findPost } from './posts'
import { POSTGATE_COLLECTION, THREADGATE_COLLECTION } from './records'
import { readRecord } from './repo'
import { viewerOf } from './viewer'

const MENTION_RULE = `${THREADGATE_COLLECTION}#mentionRule`

const rulesSchema = z.array(z.object({ $type: z.string() }).transform(({ $type }) => $type))

/** Undefined where there is no gate, or it sets no rules. */
async function rulesOf(
  { pds, did, rkey }: FoundPost,
  collection: string,
  field: string,
): Promise<string[] | undefined> {
  const gate = await readRecord(pds, did, { collection, rkey })
  return rulesSchema.safeParse(gate?.value[field]).data
}

export async function mayQuote(login: Login, post: FoundPost): Promise<boolean> {
  if (post.did === login.did) return true
  const rules = await rulesOf(post, POSTGATE_COLLECTION, 'embeddingRules')
  return !rules?.includes(`${POSTGATE_COLLECTION}#disableRule`)
}

async function gateAdmits(login: Login, root: FoundPost): Promise<boolean> {
  if (root.did === login.did) return true
  const rules = await rulesOf(root, THREADGATE_COLLECTION, 'allow')
  if (!rules || (rules.includes(MENTION_RULE) && root.mentions.includes(login.did))) return true
  // The other rules go by follows and lists.
  return rules.some((rule) => rule !== MENTION_RULE) && !(await viewerOf(login, root.ref.uri)).replyDisabled
}

/** The gate is on the conversation's first post. False only if it is known to shut this account out. */
export async function mayReply(ctx: Context, login: Login, parent: FoundPost): Promise<boolean> {
  try {
    const root = parent.root.uri === parent.ref.uri ? parent : await findPost(ctx, parent.root.uri)
    return !root || (await gateAdmits(login, root))
  } catch (error) {
    if (error instanceof BlueskyError) return true
    throw error
  }
}
