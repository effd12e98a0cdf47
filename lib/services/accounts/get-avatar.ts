import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { avatars } from '@/lib/db/schema/accounts'
import type { Actor } from '../actor'
import { loadAccount } from './get'

export async function getAvatar(ctx: Context, actor: Actor, accountId: string): Promise<Buffer<ArrayBuffer>> {
  const { handle } = await loadAccount(ctx.db, actor.projectId, accountId)
  const [avatar] = await ctx.db.select().from(avatars).where(eq(avatars.accountId, accountId))
  if (!avatar) throw new Problem('not_found', `${handle} has no picture.`)
  return Buffer.from(avatar.webpBase64, 'base64')
}
