import { accountOperations } from './accounts'
import { draftOperations } from './drafts'
import { exportOperations } from './exports'
import { followUpOperations } from './follow-ups'
import { importOperations } from './imports'
import { keyOperations } from './keys'
import { mediaOperations } from './media'
import { memberOperations } from './members'
import { oauthOperations } from './oauth'
import { openApiOperations } from './openapi'
import { pauseOperations } from './pause'
import { postOperations } from './posts'
import { projectOperations } from './projects'
import { repostOperations } from './reposts'
import { seriesOperations } from './series'
import { slotOperations } from './slots'
import { usageOperations } from './usage'
import { userOperations } from './users'
import { webhookOperations } from './webhooks'

export const API_PATH = '/api/v1'

/** The whole API, by operation name. */
export const operations = {
  ...postOperations,
  ...draftOperations,
  ...mediaOperations,
  ...repostOperations,
  ...followUpOperations,
  ...oauthOperations,
  ...accountOperations,
  ...slotOperations,
  ...seriesOperations,
  ...importOperations,
  ...exportOperations,
  ...pauseOperations,
  ...usageOperations,
  ...webhookOperations,
  ...projectOperations,
  ...memberOperations,
  ...keyOperations,
  ...userOperations,
  ...openApiOperations,
} as const

export type Operations = typeof operations
