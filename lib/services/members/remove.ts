import type { Context } from '@/lib/context'
import { members } from '@/lib/db/schema/projects'
import { isMember, type MemberKey } from './rows'
import { stepDown } from './step-down'

/** For both removal and leaving. What the member scheduled still goes out, under their name. */
export function removeMember(ctx: Context, key: MemberKey): Promise<void> {
  return ctx.db.transaction(async (tx) => {
    await stepDown(tx, key)
    await tx.delete(members).where(isMember(key))
  })
}
