'use client'

import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { Section } from '@/components/ui/page'
import { useAccounts, useIsOwner } from '@/lib/web/workspace'
import { AccountRow } from './account-row'
import { NoAccounts } from './no-accounts'
import { OauthOutcome } from './oauth-outcome'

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
