import { and, eq } from 'drizzle-orm'
import { Problem } from '@/lib/contract/problems'
import type { Transaction } from '@/lib/db/database'
import { invitations } from '@/lib/db/schema/invitations'
import { members } from '@/lib/db/schema/projects'
import { findMember, lockProject, type MemberKey } from './rows'

/** Comes before any change after which this member is no owner. */
export async function stepDown(tx: Transaction, key: MemberKey): Promise<void> {
  // Without the lock, two owners could each leave in the belief that the other stays.
  await lockProject(tx, key.projectId)
  const { role } = await findMember(tx, key)
  if (role !== 'owner') return

  const owners = await tx.$count(
    members,
    and(eq(members.projectId, key.projectId), eq(members.role, 'owner')),
  )
  if (owners === 1) {
    throw new Problem('last_owner', 'A project needs an owner. Make another member an owner first.')
  }
  // A link that they kept would let them back in.
  await tx
    .delete(invitations)
    .where(and(eq(invitations.projectId, key.projectId), eq(invitations.invitedBy, key.userId)))
}
