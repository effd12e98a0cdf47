import { and, eq, ne } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { invalid } from '@/lib/contract/problems'
import type { ChangePasswordInput, User } from '@/lib/contract/users'
import type { Transaction } from '@/lib/db/database'
import { linkTokens, logins, passwordGuesses, users } from '@/lib/db/schema/users'
import type { SignedInUser } from '../actor'
import { checkPassword } from './check-password'
import { hashPassword } from './passwords'

/** Whoever had the old password, or a reset link, is shut out with it. */
export async function setPassword(
  tx: Transaction,
  userId: string,
  passwordHash: string,
  keptLoginId = '',
): Promise<User> {
  const [user] = await tx
    .update(users)
    .set({ passwordHash })
    .where(eq(users.id, userId))
    .returning({ id: users.id, email: users.email })
  if (!user) throw new Error('The user is gone.')
  await tx.delete(logins).where(and(eq(logins.userId, userId), ne(logins.id, keptLoginId)))
  await tx.delete(linkTokens).where(eq(linkTokens.userId, userId))
  await tx.delete(passwordGuesses).where(eq(passwordGuesses.email, user.email))
  return user
}

export async function changePassword(
  ctx: Context,
  user: SignedInUser,
  input: ChangePasswordInput,
): Promise<void> {
  if (!(await checkPassword(ctx, user.email, input.currentPassword))) {
    throw invalid([{ path: 'currentPassword', message: 'That is not your current password.' }])
  }
  const passwordHash = await hashPassword(input.password)
  await ctx.db.transaction((tx) => setPassword(tx, user.id, passwordHash, user.loginId))
}
