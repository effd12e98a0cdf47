import type { Operations } from '@/lib/contract/operations'
import type { Handlers } from './handler'
import { accountHandlers } from './routes/accounts'
import { draftHandlers } from './routes/drafts'
import { exportHandlers } from './routes/exports'
import { followUpHandlers } from './routes/follow-ups'
import { importHandlers } from './routes/imports'
import { keyHandlers } from './routes/keys'
import { mediaHandlers } from './routes/media'
import { memberHandlers } from './routes/members'
import { oauthHandlers } from './routes/oauth'
import { openApiHandlers } from './routes/openapi'
import { pauseHandlers } from './routes/pause'
import { postHandlers } from './routes/posts'
import { projectHandlers } from './routes/projects'
import { repostHandlers } from './routes/reposts'
import { seriesHandlers } from './routes/series'
import { slotHandlers } from './routes/slots'
import { usageHandlers } from './routes/usage'
import { userHandlers } from './routes/users'
import { webhookHandlers } from './routes/webhooks'

/** The type checker sees to it that every operation has its handler. */
export const handlers: Handlers<Operations> = {
  ...postHandlers,
  ...draftHandlers,
  ...mediaHandlers,
  ...repostHandlers,
  ...followUpHandlers,
  ...oauthHandlers,
  ...accountHandlers,
  ...slotHandlers,
  ...seriesHandlers,
  ...importHandlers,
  ...exportHandlers,
  ...pauseHandlers,
  ...usageHandlers,
  ...webhookHandlers,
  ...projectHandlers,
  ...memberHandlers,
  ...keyHandlers,
  ...userHandlers,
  ...openApiHandlers,
}
