import type { Context } from '@/lib/context'
import type { Project } from '@/lib/contract/projects'
import { newId } from '@/lib/core/ids'
import type { Transaction } from '@/lib/db/database'
import { members, projects } from '@/lib/db/schema/projects'
import { getProject } from './get'

export async function insertProject(
  tx: Transaction,
  name: string,
  ownerId: string | undefined,
): Promise<string> {
  const projectId = newId('prj')
  await tx.insert(projects).values({ id: projectId, name })
  if (ownerId) await tx.insert(members).values({ projectId, userId: ownerId, role: 'owner' })
  return projectId
}

export async function createProjectFor(ctx: Context, userId: string, name: string): Promise<Project> {
  return getProject(ctx, await ctx.db.transaction((tx) => insertProject(tx, name, userId)))
}
