import { clientKey } from '@/lib/bluesky/oauth/client-key'
import { clientMetadata, oauthLasts } from '@/lib/bluesky/oauth/client-metadata'
import type { Context } from '@/lib/context'
import { Problem } from '@/lib/contract/problems'

/** What a PDS reads to know a confidential client. */
export function describeClient({ config, vault }: Context): { metadata: object; keys: object[] } {
  if (!oauthLasts(config.publicUrl)) {
    throw new Problem('not_found', 'This is served only when PUBLIC_URL is a public HTTPS address.')
  }
  return { metadata: clientMetadata(config.publicUrl), keys: [clientKey(vault).publicKey] }
}
