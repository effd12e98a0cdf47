import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { notFound } from '@/lib/contract/problems'
import type { Project } from '@/lib/contract/projects'
import { type ProjectRow, projects } from '@/lib/db/schema/projects'

export function toProject({ id, name, maxDelaySeconds, pausedAt, createdAt }: ProjectRow): Project {
  return {
    id,
    name,
    maxDelaySeconds,
    pausedAt: pausedAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  }
}

export async function getProject(ctx: Context, projectId: string): Promise<Project> {
  const [project] = await ctx.db.select().from(projects).where(eq(projects.id, projectId))
  if (!project) throw notFound('project', projectId)
  return toProject(project)
}
