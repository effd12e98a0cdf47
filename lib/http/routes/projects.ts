import type { projectOperations } from '@/lib/contract/projects'
import { getAttention } from '@/lib/services/projects/attention'
import { createProjectFor } from '@/lib/services/projects/create'
import { getProject } from '@/lib/services/projects/get'
import { updateProject } from '@/lib/services/projects/update'
import type { Handlers } from '../handler'

export const projectHandlers: Handlers<typeof projectOperations> = {
  createProject: async (ctx, { user, input }) => ({
    project: await createProjectFor(ctx, user.id, input.name),
  }),
  getProject: async (ctx, { actor }) => ({ project: await getProject(ctx, actor.projectId) }),
  updateProject: async (ctx, { actor, input }) => ({ project: await updateProject(ctx, actor, input) }),
  getAttention: async (ctx, { actor }) => ({ attention: await getAttention(ctx, actor) }),
}
