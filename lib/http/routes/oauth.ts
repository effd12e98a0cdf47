import { Hono } from 'hono'
import type { Context } from '@/lib/context'
import { OAUTH_PATHS, type oauthOperations } from '@/lib/contract/oauth'
import { connectAccount } from '@/lib/services/oauth/connect'
import { describeClient } from '@/lib/services/oauth/describe-client'
import { finishConnecting } from '@/lib/services/oauth/finish'
import type { Handlers } from '../handler'

export const oauthHandlers: Handlers<typeof oauthOperations> = {
  connectAccount: async (ctx, { actor, input }) => ({
    authorizeUrl: await connectAccount(ctx, actor, input),
  }),
}

export function oauthRoutes(ctx: Context): Hono {
  return new Hono()
    .get(OAUTH_PATHS.callback, async (c) =>
      c.redirect(await finishConnecting(ctx, new URL(c.req.url).searchParams), 303),
    )
    .get(OAUTH_PATHS.metadata, (c) => c.json(describeClient(ctx).metadata))
    .get(OAUTH_PATHS.keys, (c) => c.json({ keys: describeClient(ctx).keys }))
}
