import { eq } from 'drizzle-orm'
import { readAvatar, readProfile } from '@/lib/bluesky/profile'
import { endpointAt } from '@/lib/bluesky/xrpc'
import type { Context } from '@/lib/context'
import { type AccountRow, accounts, avatars } from '@/lib/db/schema/accounts'
import { openImage } from '@/lib/media/fitting/pixels'

const AVATAR_SIZE = 96
const MAX_AVATAR_PIXELS = 4096 * 4096

/** Copies the account's name and picture. They are only for show, so failing to get them stops nothing. */
export async function refreshProfile(ctx: Context, account: AccountRow): Promise<void> {
  const pds = endpointAt(ctx, account.service)
  try {
    const profile = await readProfile(pds, account.did)
    if (profile.avatarCid && profile.avatarCid !== account.avatarCid) {
      const webpBase64 = await shrink(await readAvatar(pds, account.did, profile.avatarCid))
      await ctx.db
        .insert(avatars)
        .values({ accountId: account.id, webpBase64 })
        .onConflictDoUpdate({ target: avatars.accountId, set: { webpBase64 } })
    }
    await ctx.db.update(accounts).set(profile).where(eq(accounts.id, account.id))
  } catch (err) {
    ctx.log.warn({ err, accountId: account.id }, 'could not read the profile')
  }
}

async function shrink(image: Buffer): Promise<string> {
  const opened = await openImage(image, { limitInputPixels: MAX_AVATAR_PIXELS })
  const webp = await opened.resize(AVATAR_SIZE, AVATAR_SIZE).webp().toBuffer()
  return webp.toString('base64')
}
