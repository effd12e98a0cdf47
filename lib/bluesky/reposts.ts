import { z } from 'zod'
import { SECOND } from '@/lib/core/durations'
import { BlueskyError, isRefusal } from './errors'
import { callAs, type Login, withRenewal } from './login'
import type { StrongRef } from './preparation'
import { repostKey } from './record-keys'
import { createRecords, type FoundRecord, readRecord } from './repo'
import { viewerOf } from './viewer'

const REPOST_COLLECTION = 'app.bsky.feed.repost'

const WRITE_TIMEOUT = 15 * SECOND

interface FoundRepost extends FoundRecord {
  rkey: string
}

export function repostUri(did: string, rkey: string): string {
  return `at://${did}/${REPOST_COLLECTION}/${rkey}`
}

async function readRepost(login: Login, rkey: string): Promise<FoundRepost | null> {
  const record = await readRecord(login, login.did, { collection: REPOST_COLLECTION, rkey })
  return record && { ...record, rkey }
}

/** The account's repost of a post, made here or elsewhere. The AppView lags, so the PDS has the last word. */
export async function findRepost(login: Login, subjectUri: string): Promise<FoundRepost | null> {
  const ours = await withRenewal(login, () => readRepost(login, repostKey(login.did, subjectUri)))
  if (ours) return ours
  const rkey = (await viewerOf(login, subjectUri)).repost?.split('/').at(-1)
  return rkey ? readRepost(login, rkey) : null
}

export async function deleteRepost(login: Login, { rkey }: FoundRepost): Promise<void> {
  const json = { repo: login.did, collection: REPOST_COLLECTION, rkey }
  await callAs(login, 'com.atproto.repo.deleteRecord', { json, answer: z.unknown() })
}

/** Safe to repeat: the key is always the same, and the write never overwrites. */
export async function createRepost(login: Login, subject: StrongRef, createdAt: Date): Promise<string> {
  const rkey = repostKey(login.did, subject.uri)
  const value = { $type: REPOST_COLLECTION, subject, createdAt: createdAt.toISOString() }
  try {
    await withRenewal(login, () =>
      createRecords(login, [{ collection: REPOST_COLLECTION, rkey, value }], Date.now() + WRITE_TIMEOUT),
    )
  } catch (error) {
    // The reply was lost, or another call has just written it.
    const mayBeThere =
      (error instanceof BlueskyError && error.failure.kind === 'unknown') || isRefusal(error, 'InvalidSwap')
    if (!mayBeThere || !(await readRepost(login, rkey))) throw error
  }
  return rkey
}
