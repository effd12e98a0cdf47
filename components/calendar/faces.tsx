import type { ReactNode } from 'react'
import { AccountAvatar } from '@/components/posts/account-avatar'

export function Faces({ accountIds, limit }: { accountIds: string[]; limit: number }): ReactNode {
  return (
    <span className="flex shrink-0 -space-x-1">
      {accountIds.slice(0, limit).map((id) => (
        <AccountAvatar key={id} accountId={id} size="xs" className="ring-1 ring-surface" />
      ))}
    </span>
  )
}
