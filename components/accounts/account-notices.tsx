'use client'

import type { ReactNode } from 'react'
import { Banner } from '@/components/ui/banner'
import { ButtonLink } from '@/components/ui/button'
import type { Account } from '@/lib/client'
import { DAY } from '@/lib/core/durations'
import { formatList } from '@/lib/core/format'
import { formatRelative } from '@/lib/web/time'
import { useAccounts, useIsOwner } from '@/lib/web/workspace'

const WARN_AHEAD_MS = 3 * DAY

export function loginEndsSoon({ status, loginExpiresAt }: Account): boolean {
  return (
    status === 'connected' &&
    loginExpiresAt !== null &&
    Date.parse(loginExpiresAt) - Date.now() < WARN_AHEAD_MS
  )
}

export function ReconnectLink({ account }: { account: Account }): ReactNode {
  if (!useIsOwner()) return null
  return (
    <ButtonLink href={`/connect?account=${account.id}`} size="sm">
      Reconnect
    </ButtonLink>
  )
}

/** One banner of each kind, however many accounts it concerns. Its link mends the first of them. */
export function AccountNotices(): ReactNode {
  const accounts = useAccounts()
  const signedOut = accounts.filter(({ status }) => status === 'needs_reconnect')
  const ending = accounts.find(loginEndsSoon)
  return (
    <>
      {signedOut[0] && (
        <Banner tone="danger" action={<ReconnectLink account={signedOut[0]} />}>
          <strong>
            {formatList(signedOut.map(({ handle }) => `@${handle}`))}{' '}
            {signedOut.length === 1 ? 'needs' : 'need'} reconnecting.
          </strong>{' '}
          Posts wait until then, up to their lateness limit.
        </Banner>
      )}
      {ending?.loginExpiresAt && (
        <Banner tone="warning" action={<ReconnectLink account={ending} />}>
          <strong>
            The login of @{ending.handle} ends {formatRelative(ending.loginExpiresAt)}.
          </strong>{' '}
          An app password does not expire.
        </Banner>
      )}
    </>
  )
}
