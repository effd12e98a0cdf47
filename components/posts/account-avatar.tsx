'use client'

import type { ComponentProps, ReactNode } from 'react'
import { Avatar } from '@/components/ui/avatar'
import { useFindAccount } from '@/lib/web/workspace'

type AccountAvatarProps = { accountId: string } & Omit<ComponentProps<typeof Avatar>, 'name' | 'src'>

export function AccountAvatar({ accountId, ...look }: AccountAvatarProps): ReactNode {
  const account = useFindAccount()(accountId)
  return <Avatar name={account?.handle ?? ''} src={account?.avatarUrl} {...look} />
}

export function useHandleOf(): (accountId: string) => string {
  const findAccount = useFindAccount()
  return (accountId) => `@${findAccount(accountId)?.handle ?? '…'}`
}

export function Faces({ accountIds, limit }: { accountIds: string[]; limit: number }): ReactNode {
  return (
    <span className="flex shrink-0 -space-x-1">
      {accountIds.slice(0, limit).map((id) => (
        <AccountAvatar key={id} accountId={id} size="xs" className="ring-1 ring-surface" />
      ))}
    </span>
  )
}
