import { eq, lt, sql } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'
import { fromNow, MINUTE, SECOND } from '@/lib/core/durations'
import { passwordGuesses, users } from '@/lib/db/schema/users'
import { verifyPassword } from './passwords'

const MAX_GUESSES = 10
const GUESS_WINDOW = 15 * MINUTE

/** Gives the user's id if the password is theirs. A guess is counted first, so that parallel ones gain nothing. */
export async function checkPassword(ctx: Context, email: string, password: string): Promise<string | null> {
  await countGuess(ctx, email)
  const [user] = await ctx.db.select().from(users).where(eq(users.email, email))
  if (!(await verifyPassword(password, user?.passwordHash)) || !user) return null
  await ctx.db.delete(passwordGuesses).where(eq(passwordGuesses.email, email))
  return user.id
}

async function countGuess(ctx: Context, email: string): Promise<void> {
  await ctx.db.delete(passwordGuesses).where(lt(passwordGuesses.resetsAt, new Date()))
  const [guesses] = await ctx.db
    .insert(passwordGuesses)
    .values({ email, count: 1, resetsAt: fromNow(GUESS_WINDOW) })
    .onConflictDoUpdate({ target: passwordGuesses.email, set: { count: sql`${passwordGuesses.count} + 1` } })
    .returning()
  if (!guesses || guesses.count <= MAX_GUESSES) return
  const wait = guesses.resetsAt.getTime() - Date.now()
  throw new Problem(
    'rate_limited',
    `Too many wrong passwords. Try again in ${Math.ceil(wait / MINUTE)} minutes.`,
    {
      retryAfterSeconds: Math.ceil(wait / SECOND),
    },
  )
}
