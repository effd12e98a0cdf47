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
