import { and, eq } from 'drizzle-orm'
import { oauthLasts } from '@/lib/bluesky/oauth/client-metadata'
import type { Context } from '@/lib/context'
import type { AccessLevel } from '@/lib/contract/operation'
import { Problem } from '@/lib/contract/problems'
import type { Role } from '@/lib/contract/projects'
import type { Session } from '@/lib/contract/users'
import { members, projects } from '@/lib/db/schema/projects'
import type { Actor, SignedInUser } from '../actor'
import { toProject } from '../projects/get'

const accessOfRole: Record<Role, AccessLevel> = { viewer: 'read', editor: 'write', owner: 'own' }

export async function getSession(ctx: Context, { id, email }: SignedInUser): Promise<Session> {
  const memberships = await ctx.db
    .select({ project: projects, role: members.role })
    .from(members)
    .innerJoin(projects, eq(projects.id, members.projectId))
    .where(eq(members.userId, id))
    .orderBy(projects.id)
  return {
    user: { id, email },
    projects: memberships.map(({ project, role }) => ({ ...toProject(project), role })),
    oauthLasts: oauthLasts(ctx.config.publicUrl),
  }
}

/** The user as a member of that project or, if none is named, of their oldest. */
export async function actorFor(
  ctx: Context,
  user: SignedInUser,
  projectId: string | undefined,
): Promise<Actor> {
  const [member] = await ctx.db
    .select()
    .from(members)
    .where(and(eq(members.userId, user.id), projectId ? eq(members.projectId, projectId) : undefined))
    .orderBy(members.projectId)
    .limit(1)
  if (!member)
    throw new Problem('not_found', `You are not a member of ${projectId ? 'that' : 'any'} project.`)
  return {
    projectId: member.projectId,
    access: accessOfRole[member.role],
    author: { kind: 'user', id: user.id, name: user.email },
  }
}
