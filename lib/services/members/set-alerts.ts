import type { Context } from '@/lib/context'
import type { Member } from '@/lib/contract/members'
import { members } from '@/lib/db/schema/projects'
import { findMember, isMember, type MemberKey } from './rows'

export async function setEmailAlerts(ctx: Context, key: MemberKey, emailAlerts: boolean): Promise<Member> {
  await ctx.db.update(members).set({ emailAlerts }).where(isMember(key))
  return findMember(ctx.db, key)
}
