'use client'

import { Plus } from 'lucide-react'
import { redirect, useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { Banner } from '@/components/ui/banner'
import { ButtonLink } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { Section } from '@/components/ui/page'
import { useAccounts, useFindAccount, useIsOwner } from '@/lib/web/workspace'
import { AccountRow } from './account-row'
import { NoAccounts } from './no-accounts'

export function AccountsScreen(): ReactNode {
  const accounts = useAccounts()
  const isOwner = useIsOwner()
  return (
    <Section
      title="Accounts"
      description="The Bluesky accounts that this project posts from."
      actions={
        isOwner &&
        accounts.length > 0 && (
          <ButtonLink href="/connect" icon={Plus}>
            Connect an account
          </ButtonLink>
        )
      }
    >
      <OauthOutcome />
      {accounts.length === 0 ? (
        <NoAccounts />
      ) : (
        <CardList>
          {accounts.map((account) => (
            <AccountRow key={account.id} account={account} />
          ))}
        </CardList>
      )}
    </Section>
  )
}

/** The OAuth callback comes back here, with its outcome in the query. */
function OauthOutcome(): ReactNode {
  const query = useSearchParams()
  const connected = useFindAccount()(query.get('connected') ?? '')
  if (query.has('error')) {
    return (
      <Banner tone="danger">
        <strong>The account was not connected.</strong> {query.get('message')}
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
