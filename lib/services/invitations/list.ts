import { and, desc, eq, lt } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import type { Invitation } from '@/lib/contract/members'
import { invitations } from '@/lib/db/schema/invitations'
import type { Actor } from '../actor'
import { pageOf } from '../paging'
import { isOpen, toInvitation } from './rows'

export async function listInvitations(
  ctx: Context,
  actor: Actor,
  { limit, cursor }: { limit: number; cursor?: string },
): Promise<{ invitations: Invitation[]; nextCursor: string | null }> {
  const rows = await ctx.db
    .select()
    .from(invitations)
    .where(
      and(
        eq(invitations.projectId, actor.projectId),
        isOpen(),
        cursor ? lt(invitations.id, cursor) : undefined,
      ),
    )
    .orderBy(desc(invitations.id))
    .limit(limit + 1)
  const { items, nextCursor } = pageOf(rows, limit, (row) => row.id)
  return { invitations: items.map(toInvitation), nextCursor }
}
