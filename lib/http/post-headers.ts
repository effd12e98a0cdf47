import { z } from 'zod'
import { API_PATH } from '@/lib/contract/operations'
import { parseInput } from '@/lib/contract/parse-input'
import { type CreatedPost, idempotencyKeySchema } from '@/lib/contract/posts'
import { invalid } from '@/lib/contract/problems'
import { SECOND } from '@/lib/core/durations'
import type { CreateOptions } from '@/lib/services/posts/create'
import type { Reply } from './handler'

const HEADER = 'Idempotency-Key'

/** The key may be bare, or quoted as a structured field. */
export function idempotencyKeyOf(request: Request): string | undefined {
  const value = request.headers.get(HEADER)
  if (value === null) return undefined
  // Clients encode other characters in different ways, so one key would arrive as several.
  if (/[^ -~]/.test(value))
    throw invalid([{ path: HEADER, message: 'The header takes only ASCII. Send this key in the body.' }])
  const key = /^"(.*)"$/.exec(value)?.[1]?.replace(/\\(["\\])/g, '$1') ?? value
  return parseInput(z.object({ [HEADER]: idempotencyKeySchema }), { [HEADER]: key })[HEADER]
}

/** `Prefer: wait=10` (RFC 7240) shortens the wait of publishing now. */
export function createOptionsOf(request: Request): CreateOptions {
  const seconds = /\bwait="?(\d{1,6})/i.exec(request.headers.get('Prefer') ?? '')?.[1]
  return seconds ? { wait: Number(seconds) * SECOND } : {}
}

export function answerCreated(reply: Reply, created: CreatedPost): CreatedPost {
  const { post, replayed } = created
  reply.headers.Location = `${API_PATH}/posts/${post.id}`
  if (replayed) reply.headers['Idempotent-Replayed'] = 'true'
  reply.status = replayed ? 200 : post.publishAt ? 202 : 201
  return created
}
