import { eq } from 'drizzle-orm'
import type { Context } from '@/lib/context'
import { nameSchema } from '@/lib/contract/fields'
import { parseInput } from '@/lib/contract/parse-input'
import { users } from '@/lib/db/schema/users'
import { createKey } from '../keys/create'
import { insertProject } from './create'

/** For scripts. The project is the server owner's, or becomes theirs at setup. */
export function createProject(ctx: Context, name: string): Promise<{ projectId: string; apiKey: string }> {
  const checkedName = parseInput(nameSchema, name)
  return ctx.db.transaction(async (tx) => {
    const [owner] = await tx.select({ id: users.id }).from(users).where(eq(users.isServerOwner, true))
    const projectId = await insertProject(tx, checkedName, owner?.id)
    const { secret } = await createKey(tx, projectId, { name: 'First key', readOnly: false })
    return { projectId, apiKey: secret }
  })
}
