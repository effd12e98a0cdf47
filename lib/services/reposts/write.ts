import { openLogin } from '@/lib/bluesky/login'
import type { StrongRef } from '@/lib/bluesky/preparation'
import { createRepost, deleteRepost, findRepost, repostUri } from '@/lib/bluesky/reposts'
import type { Context } from '@/lib/context'
import type { Repost } from '@/lib/contract/reposts'
import type { AccountRow } from '@/lib/db/schema/accounts'
import { meterRepost } from '../usage/meter'

interface RepostOptions {
  /** Replaces a repost that is older than this, so that the post rises in feeds again. */
  replaceAt?: Date
}

/** Leaves one repost and one unit of usage, however often it is called. */
export async function writeRepost(
  ctx: Context,
  account: AccountRow,
  subject: StrongRef,
  { replaceAt }: RepostOptions = {},
): Promise<Repost> {
  const login = await openLogin(ctx, account)
  let existing = await findRepost(login, subject.uri)
  if (existing && replaceAt && new Date(String(existing.value.createdAt)) < replaceAt) {
    // Feeds take no notice of a repost that is only updated.
    await deleteRepost(login, existing)
    existing = null
  }
  const rkey = existing?.rkey ?? (await createRepost(login, subject, replaceAt ?? new Date()))
  await meterRepost(ctx.db, account, subject.uri)
  return { accountId: account.id, uri: repostUri(account.did, rkey), subjectUri: subject.uri }
}

/** It is no error if there is none. */
export async function removeRepost(ctx: Context, account: AccountRow, subjectUri: string): Promise<void> {
  const login = await openLogin(ctx, account)
  const existing = await findRepost(login, subjectUri)
  if (existing) await deleteRepost(login, existing)
}
