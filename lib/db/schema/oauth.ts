import { pgTable, text } from 'drizzle-orm/pg-core'
import { instant } from './columns'
import { projectReference } from './projects'

/** A sign-in that has begun. The callback deletes its row as it reads it, so a state works once. */
export const oauthStates = pgTable('oauth_states', {
  state: text().primaryKey(),
  projectId: projectReference(),
  returnUrl: text().notNull(),
  /** The PKCE verifier and the DPoP key, sealed by the vault. */
  secrets: text().notNull(),
  expiresAt: instant().notNull(),
})
