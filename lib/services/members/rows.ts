import { and, eq, type SQL } from 'drizzle-orm'
import type { Member } from '@/lib/contract/members'
import { notFound } from '@/lib/contract/problems'
import type { Executor, Transaction } from '@/lib/db/database'
import { members, projects } from '@/lib/db/schema/projects'
import { users } from '@/lib/db/schema/users'

export interface MemberKey {
  projectId: string
  userId: string
}

export function isMember({ projectId, userId }: MemberKey): SQL | undefined {
  return and(eq(members.projectId, projectId), eq(members.userId, userId))
}

export async function selectMembers(
  db: Executor,
  condition: SQL | undefined,
  limit: number,
): Promise<Member[]> {
  const { userId, role, emailAlerts, createdAt } = members
  const rows = await db
    .select({ userId, email: users.email, role, emailAlerts, createdAt })
    .from(members)
    .innerJoin(users, eq(users.id, userId))
    .where(condition)
    .orderBy(userId)
    .limit(limit)
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }))
}

export async function findMember(db: Executor, key: MemberKey): Promise<Member> {
  const [member] = await selectMembers(db, isMember(key), 1)
  if (!member) throw notFound('member', key.userId)
  return member
}

/** Makes changes that count a project's rows take turns. Rows that only refer to the project do not wait. */
export async function lockProject(tx: Transaction, projectId: string): Promise<void> {
  await tx.select({ id: projects.id }).from(projects).where(eq(projects.id, projectId)).for('no key update')
}
