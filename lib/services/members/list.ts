import { and, eq, gt } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Member } from '@/lib/contract/members'
import { members } from '@/lib/db/schema/projects'
import type { Actor } from '../actor'
import { pageOf } from '../paging'
import { selectMembers } from './rows'

export async function listMembers(
  ctx: Context,
  actor: Actor,
  { limit, cursor = '' }: { limit: number; cursor?: string },
): Promise<{ members: Member[]; nextCursor: string | null; canSendEmail: boolean }> {
  const condition = and(eq(members.projectId, actor.projectId), gt(members.userId, cursor))
  const rows = await selectMembers(ctx.db, condition, limit + 1)
  const { items, nextCursor } = pageOf(rows, limit, (member) => member.userId)
  return { members: items, nextCursor, canSendEmail: ctx.config.smtpUrl !== undefined }
}
