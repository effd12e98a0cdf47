import type { OAuthClientMetadataInput } from '@atproto/oauth-client-node'
import { OAUTH_PATHS } from '@/lib/contract/oauth'
import { Problem } from '@/lib/contract/problems'
import { addressLiteral } from '@/lib/net/addresses'

/** No more than Tidings does: it cannot follow, like, read messages or change the profile. */
const SCOPE = [
  'atproto',
  // Creating a record with `putRecord` counts as an update too.
  'repo:app.bsky.feed.post',
  'repo:app.bsky.feed.repost',
  'repo:app.bsky.feed.threadgate?action=create&action=delete',
  'repo:app.bsky.feed.postgate?action=create&action=delete',
  'blob:*/*',
  'rpc:com.atproto.repo.uploadBlob?aud=*',
  'rpc:app.bsky.video.getUploadLimits?aud=*',
  'rpc:app.bsky.feed.getPosts?aud=*',
  'rpc:app.bsky.actor.searchActorsTypeahead?aud=*',
].join(' ')

const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', '[::1]']
const LOCAL_NAME = /^[^.]+$|\.(?:test|local|localhost|invalid|example|internal|lan|home|arpa)$/

export function isLoopback({ protocol, hostname }: URL): boolean {
  return protocol === 'http:' && LOOPBACK_HOSTS.includes(hostname)
}

/** Whether a PDS can fetch our keys. Only then is Tidings a confidential client, whose logins outlast two weeks. */
export function oauthLasts(publicUrl: string): boolean {
  const url = new URL(publicUrl)
  return url.protocol === 'https:' && !addressLiteral(url) && !LOCAL_NAME.test(url.hostname)
}

export function clientMetadata(publicUrl: string): OAuthClientMetadataInput {
  const common = {
    scope: SCOPE,
    response_types: ['code'],
    grant_types: ['authorization_code', 'refresh_token'],
    dpop_bound_access_tokens: true,
  } satisfies Partial<OAuthClientMetadataInput>

  const callback = new URL(OAUTH_PATHS.callback, publicUrl)
  if (oauthLasts(publicUrl)) {
    return {
      ...common,
      client_id: publicUrl + OAUTH_PATHS.metadata,
      client_name: 'Tidings',
      client_uri: publicUrl,
      redirect_uris: [callback.href],
      application_type: 'web',
      token_endpoint_auth_method: 'private_key_jwt',
      token_endpoint_auth_signing_alg: 'ES256',
      jwks_uri: publicUrl + OAUTH_PATHS.keys,
    }
  }
  if (!isLoopback(callback)) {
    throw new Problem(
      'login_refused',
      `Bluesky cannot send a sign-in back to ${publicUrl}. Use an app password, or set PUBLIC_URL to a public HTTPS address.`,
    )
  }
  // The protocol wants the name in the client's id, and an IP address in the redirect.
  if (callback.hostname === 'localhost') callback.hostname = '127.0.0.1'
  return {
    ...common,
    client_id: `http://localhost?${new URLSearchParams({ redirect_uri: callback.href, scope: SCOPE })}`,
    redirect_uris: [callback.href],
    application_type: 'native',
    token_endpoint_auth_method: 'none',
  }
}
