'use client'

import { AtSign } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/states'
import { useIsOwner } from '@/lib/web/workspace'

export function NoAccounts(): ReactNode {
  const isOwner = useIsOwner()
  return (
    <EmptyState
      icon={AtSign}
      title="No account yet"
      description={
        isOwner
          ? 'Connect a Bluesky account, and you can post from it at once.'
          : 'Ask an owner of this project to connect a Bluesky account.'
      }
      action={
        isOwner && (
          <ButtonLink href="/connect" variant="primary">
            Connect an account
          </ButtonLink>
        )
      }
    />
  )
}
