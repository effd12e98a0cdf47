import type { ApiKey, CreateKeyInput } from '@/lib/contract/keys'
import { newId } from '@/lib/core/ids'
import type { Executor } from '@/lib/db/database'
import { apiKeys } from '@/lib/db/schema/projects'
import { hashToken, newToken } from '@/lib/tokens'
import { toApiKey } from './list'

export async function createKey(
  db: Executor,
  projectId: string,
  input: CreateKeyInput,
): Promise<{ key: ApiKey; secret: string }> {
  const secret = `tdg_${newToken()}`
  const row = {
    id: newId('key'),
    projectId,
    ...input,
    hash: hashToken(secret),
    hint: secret.slice(-4),
    createdAt: new Date(),
    lastUsedAt: null,
  }
  await db.insert(apiKeys).values(row)
  return { key: toApiKey(row), secret }
}
