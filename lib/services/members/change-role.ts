import type { Context } from '@/lib/context'
import type { Member } from '@/lib/contract/members'
import type { Role } from '@/lib/contract/projects'
import { members } from '@/lib/db/schema/projects'
import type { Actor } from '../actor'
import { findMember, isMember } from './rows'
import { stepDown } from './step-down'

export function changeRole(
  ctx: Context,
  actor: Actor,
  { userId, role }: { userId: string; role: Role },
): Promise<Member> {
  const key = { projectId: actor.projectId, userId }
  return ctx.db.transaction(async (tx) => {
    if (role !== 'owner') await stepDown(tx, key)
    await tx.update(members).set({ role }).where(isMember(key))
    return findMember(tx, key)
  })
}
