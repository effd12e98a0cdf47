import { and, eq, gt, isNotNull, isNull } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { DAY, fromNow, HOUR } from '@/lib/core/durations'
import type { Transaction } from '@/lib/db/database'
import { linkTokens } from '@/lib/db/schema/users'
import { hashToken, newToken } from '@/lib/tokens'

const kinds = {
  setup: {
    lifetime: 7 * DAY,
    rows: isNull(linkTokens.userId),
    renewal: 'Restart Tidings for a new one, or sign in.',
  },
  'reset-password': {
    lifetime: HOUR,
    rows: isNotNull(linkTokens.userId),
    renewal: 'Run `tidings user reset-password` for a new one.',
  },
}

/** A link that works once. Its kind is also the path of its page. */
export async function createLink(ctx: Context, kind: keyof typeof kinds, userId?: string): Promise<string> {
  const token = newToken()
  await ctx.db
    .insert(linkTokens)
    .values({ hash: hashToken(token), userId, expiresAt: fromNow(kinds[kind].lifetime) })
  return `${ctx.config.publicUrl}/${kind}?token=${token}`
}

export async function spendLink(
  tx: Transaction,
  kind: keyof typeof kinds,
  token: string,
): Promise<{ userId: string | null }> {
  const [spent] = await tx
    .delete(linkTokens)
    .where(and(eq(linkTokens.hash, hashToken(token)), kinds[kind].rows, gt(linkTokens.expiresAt, new Date())))
    .returning({ userId: linkTokens.userId })
  if (!spent)
    throw new Problem('invalid_link', `This link has been used or has expired. ${kinds[kind].renewal}`)
  return spent
}
