import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Project, UpdateProjectInput } from '@/lib/contract/projects'
import { projects } from '@/lib/db/schema/projects'
import type { Actor } from '../actor'
import { getProject } from './get'

export async function updateProject(
  ctx: Context,
  { projectId }: Actor,
  changes: UpdateProjectInput,
): Promise<Project> {
  if (Object.keys(changes).length > 0)
    await ctx.db.update(projects).set(changes).where(eq(projects.id, projectId))
  return getProject(ctx, projectId)
}
