import { and, desc, eq, gt, lt } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { emailSchema, type UserLogin } from '@/lib/contract/users'
import { LOGIN_LIFETIME_SECONDS, type WebRuntime } from '@/lib/contract/web-runtime'
import { fromNow, SECOND } from '@/lib/core/durations'
import { newId } from '@/lib/core/ids'
import { logins, users } from '@/lib/db/schema/users'
import type { SignedInUser } from '../actor'
import { checkPassword } from './check-password'

type Credentials = Parameters<WebRuntime['signIn']>[0]

/** Starts a login and gives its id, or null for a wrong email or password. */
export async function signIn(
  ctx: Context,
  { email, password, userAgent }: Credentials,
): Promise<string | null> {
  const address = emailSchema.safeParse(email).data
  const userId = address && (await checkPassword(ctx, address, password))
  if (!userId) return null
  const id = newId('lgn')
  await ctx.db.delete(logins).where(and(eq(logins.userId, userId), lt(logins.expiresAt, new Date())))
  await ctx.db.insert(logins).values({
    id,
    userId,
    userAgent: userAgent.slice(0, 300),
    expiresAt: fromNow(LOGIN_LIFETIME_SECONDS * SECOND),
  })
  return id
}

export async function signOut(ctx: Context, loginId: string): Promise<void> {
  await ctx.db.delete(logins).where(eq(logins.id, loginId))
}

export async function findSignedIn(ctx: Context, loginId: string): Promise<SignedInUser | null> {
  const [user] = await ctx.db
    .select({ id: users.id, email: users.email, loginId: logins.id })
    .from(logins)
    .innerJoin(users, eq(users.id, logins.userId))
    .where(and(eq(logins.id, loginId), gt(logins.expiresAt, new Date())))
  return user ?? null
}

export async function listLogins(ctx: Context, user: SignedInUser): Promise<UserLogin[]> {
  const found = await ctx.db
    .select()
    .from(logins)
    .where(and(eq(logins.userId, user.id), gt(logins.expiresAt, new Date())))
    .orderBy(desc(logins.id))
  return found.map(({ id, userAgent, createdAt, expiresAt }) => ({
    id,
    userAgent,
    current: id === user.loginId,
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt.toISOString(),
  }))
}

export async function revokeLogin(ctx: Context, user: SignedInUser, loginId: string): Promise<void> {
  if ((await findSignedIn(ctx, loginId))?.id !== user.id)
    throw new Problem('not_found', `You have no login with the id ${loginId}.`)
  await signOut(ctx, loginId)
}
