import { z } from 'zod'
import type { Content } from '@/lib/contract/content'
import { callAs, type Login } from './login'
import { POST_COLLECTION, POSTGATE_COLLECTION, THREADGATE_COLLECTION } from './records'

/**
 * Deletes each part and then its gates, so that no post stands without them. `deleteRecord` does not mind a
 * record that is gone, so this can be repeated from the start; `applyWrites` would fail on one.
 */
export async function deletePost(
  login: Login,
  recordKeys: string[],
  { replyGate, allowQuotes }: Content,
): Promise<void> {
  for (const [index, rkey] of recordKeys.entries()) {
    const collections = [POST_COLLECTION]
    if (replyGate && index === 0) collections.push(THREADGATE_COLLECTION)
    if (allowQuotes === false) collections.push(POSTGATE_COLLECTION)
    for (const collection of collections) {
      const json = { repo: login.did, collection, rkey }
      await callAs(login, 'com.atproto.repo.deleteRecord', { json, answer: z.unknown() })
    }
  }
}
