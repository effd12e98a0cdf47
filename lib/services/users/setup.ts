import { eq, isNull } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { SetupInput, User } from '@/lib/contract/users'
import { members, projects } from '@/lib/db/schema/projects'
import { linkTokens, users } from '@/lib/db/schema/users'
import { insertProject } from '../projects/create'
import { createUser } from './create'
import { createLink, spendLink } from './links'
import { hashPassword } from './passwords'

export async function needsSetup(ctx: Context): Promise<boolean> {
  return (await ctx.db.$count(users, eq(users.isServerOwner, true))) === 0
}

/** Only someone who can read the server's output gets this, so nobody can claim it by reaching it first. */
export async function createSetupLink(ctx: Context): Promise<string | null> {
  return (await needsSetup(ctx)) ? createLink(ctx, 'setup') : null
}

export async function completeSetup(ctx: Context, { token, email, password }: SetupInput): Promise<User> {
  const passwordHash = await hashPassword(password)
  return ctx.db.transaction(async (tx) => {
    await spendLink(tx, 'setup', token)
    await tx.delete(linkTokens).where(isNull(linkTokens.userId))
    const owner = await createUser(tx, { email, passwordHash, isServerOwner: true })

    const existing = await tx.select({ projectId: projects.id }).from(projects)
    if (existing.length === 0) await insertProject(tx, 'My project', owner.id)
    else
      await tx
        .insert(members)
        .values(existing.map((project) => ({ ...project, userId: owner.id, role: 'owner' as const })))
    return owner
  })
}
