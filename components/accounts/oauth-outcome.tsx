import { redirect, useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { Banner } from '@/components/ui/banner'
import { ButtonLink } from '@/components/ui/button'
import type { ProblemCode } from '@/lib/contract/problems'
import { useFindAccount } from '@/lib/web/workspace'

const UNREACHABLE = 'Its server did not answer. Try again in a while.'

/** Anyone can write a link, so the address only chooses among these words. */
const reasons = new Map<string, string>([
  ['login_refused', 'Access was not granted. Try again, or use an app password.'],
  ['bluesky_unavailable', UNREACHABLE],
  ['address_unreachable', UNREACHABLE],
  ['address_refused', 'Its server is on a private address, which must be listed in TRUSTED_HOSTS.'],
] satisfies [ProblemCode, string][])

/** The OAuth callback comes back with its outcome in the query. */
export function OauthOutcome(): ReactNode {
  const query = useSearchParams()
  const connected = useFindAccount()(query.get('connected') ?? '')
  const error = query.get('error')
  if (error) {
    return (
      <Banner tone="danger">
        <strong>The account was not connected.</strong>{' '}
        {reasons.get(error) ?? 'Try again, or use an app password.'}
      </Banner>
    )
  }
  if (connected?.status !== 'connected') return null
  if (query.has('first')) redirect('/compose')
  return (
    <Banner
      tone="success"
      action={
        <ButtonLink href={`/compose?account=${connected.id}`} size="sm">
          Write a post
        </ButtonLink>
      }
    >
      <strong>@{connected.handle} is connected.</strong>
    </Banner>
  )
}
