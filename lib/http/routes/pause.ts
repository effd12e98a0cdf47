import type { pauseOperations } from '@/lib/contract/pause'
import { getAccount } from '@/lib/services/accounts/get'
import { pause, resume } from '@/lib/services/pause/switch'
import { getProject } from '@/lib/services/projects/get'
import type { Handlers } from '../handler'

export const pauseHandlers: Handlers<typeof pauseOperations> = {
  async pauseProject(ctx, { actor: { projectId } }) {
    await pause(ctx, { projectId })
    return { project: await getProject(ctx, projectId) }
  },
  async resumeProject(ctx, { actor: { projectId } }) {
    const heldPosts = await resume(ctx, { projectId })
    return { project: await getProject(ctx, projectId), heldPosts }
  },
  async pauseAccount(ctx, { actor, input: { accountId } }) {
    await pause(ctx, { projectId: actor.projectId, accountId })
    return { account: await getAccount(ctx, actor, accountId) }
  },
  async resumeAccount(ctx, { actor, input: { accountId } }) {
    const heldPosts = await resume(ctx, { projectId: actor.projectId, accountId })
    return { account: await getAccount(ctx, actor, accountId), heldPosts }
  },
}
