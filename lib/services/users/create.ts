import { Problem } from '@/lib/contract/problems'
import type { User } from '@/lib/contract/users'
import { newId } from '@/lib/core/ids'
import type { Executor } from '@/lib/db/database'
import { users } from '@/lib/db/schema/users'

export async function createUser(
  db: Executor,
  user: { email: string; passwordHash: string; isServerOwner?: boolean },
): Promise<User> {
  const [created] = await db
    .insert(users)
    .values({ id: newId('usr'), ...user })
    .onConflictDoNothing()
    .returning({ id: users.id, email: users.email })
  if (!created) throw new Problem('conflict', 'That login exists already. Sign in instead.')
  return created
}
