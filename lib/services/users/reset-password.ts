import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { parseInput } from '@/lib/contract/parse-input'
import { Problem } from '@/lib/contract/problems'
import { emailSchema, type User } from '@/lib/contract/users'
import { users } from '@/lib/db/schema/users'
import { createLink, spendLink } from './links'
import { hashPassword } from './passwords'
import { setPassword } from './set-password'

/** Gives a link at which the user chooses a new password, so that none passes through a shell's history. */
export async function resetPassword(ctx: Context, email: string): Promise<string> {
  const [user] = await ctx.db
    .select({ id: users.id })
    .from(users)
    .where(eq(users.email, parseInput(emailSchema, email)))
  if (!user) throw new Problem('not_found', `Nobody signs in as ${email}.`)
  return createLink(ctx, 'reset-password', user.id)
}

export async function completePasswordReset(ctx: Context, token: string, password: string): Promise<User> {
  const passwordHash = await hashPassword(password)
  return ctx.db.transaction(async (tx) => {
    const { userId } = await spendLink(tx, 'reset-password', token)
    return setPassword(tx, userId ?? '', passwordHash)
  })
}
