import type { AppBskyFeedPost } from '@atproto/api'
import type { Content } from '@/lib/contract/content'
import type { NewRecord } from './repo'

export const POST_COLLECTION = 'app.bsky.feed.post'

/** What was looked up and uploaded for a target ahead of its due instant. */
export type Preparation = Record<string, never>

export interface RecordsInput {
  did: string
  recordKeys: [string, ...string[]]
  content: Content
  preparation: Preparation
  createdAt: Date
}

/** The records of a target's one commit. The first is the post itself. */
export async function buildRecords({ recordKeys, content, createdAt }: RecordsInput): Promise<[NewRecord, ...NewRecord[]]> {
  const value: AppBskyFeedPost.Record = { $type: POST_COLLECTION, text: content.text, createdAt: createdAt.toISOString() }
  return [{ collection: POST_COLLECTION, rkey: recordKeys[0], value }]
}

/** Whether a record found under our key is ours. After a restore there may be no preparation to go by. */
export function isOurPost(found: Record<string, unknown>, content: Content, _preparation: Preparation | null): boolean {
  return found.text === content.text
}
