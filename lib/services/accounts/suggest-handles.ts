import { z } from 'zod'
import { BlueskyError } from '@/lib/bluesky/errors'
import { callAs, openLogin } from '@/lib/bluesky/login'
import type { Context } from '@/lib/context'
import { SECOND } from '@/lib/core/durations'
import type { Actor } from '../actor'
import { loadAccount } from './get'
import { listAccounts } from './list'

const MAX_SUGGESTIONS = 8

interface Suggestion {
  handle: string
  displayName: string | null
}

const answer = z.object({
  actors: z.array(z.object({ handle: z.string(), displayName: z.string().nullable().default(null) })),
})

/** The project's own accounts first, then Bluesky's suggestions, if its AppView can be reached. */
export async function suggestHandles(
  ctx: Context,
  actor: Actor,
  accountId: string,
  q: string,
): Promise<Suggestion[]> {
  const account = await loadAccount(ctx.db, actor.projectId, accountId)
  const { accounts } = await listAccounts(ctx, actor, { limit: 500 })
  const suggestions: Suggestion[] = accounts.filter(({ handle }) => handle.startsWith(q.toLowerCase()))
  try {
    const { actors } = await callAs(await openLogin(ctx, account), 'app.bsky.actor.searchActorsTypeahead', {
      params: { q, limit: MAX_SUGGESTIONS },
      timeoutMs: 2 * SECOND,
      answer,
    })
    suggestions.push(...actors.filter(({ handle }) => !suggestions.some((own) => own.handle === handle)))
  } catch (error) {
    if (!(error instanceof BlueskyError)) throw error
  }
  return suggestions.slice(0, MAX_SUGGESTIONS).map(({ handle, displayName }) => ({ handle, displayName }))
}
