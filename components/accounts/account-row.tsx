'use client'

import { Ellipsis, KeyRound, SlidersHorizontal, Unplug } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { PauseButton } from '@/components/pause/pause-controls'
import { AccountAvatar } from '@/components/posts/account-avatar'
import { Badge } from '@/components/ui/badge'
import { IconButton } from '@/components/ui/button'
import { useConfirm } from '@/components/ui/confirm'
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { Account } from '@/lib/client'
import { queryKeys } from '@/lib/web/queries'
import { formatDate, formatTime } from '@/lib/web/time'
import { useApi, useCanWrite, useIsOwner } from '@/lib/web/workspace'
import { loginEndsSoon, ReconnectLink } from './account-notices'
import { DefaultsDialog } from './defaults-dialog'

export function AccountRow({ account }: { account: Account }): ReactNode {
  const { id, handle, displayName, service, status } = account
  const canWrite = useCanWrite()
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 p-4">
      <AccountAvatar accountId={id} size="lg" />
      <div className="wrap-anywhere min-w-0 flex-1 basis-52">
        <p className="flex flex-wrap items-center gap-x-2">
          {displayName && <bdi className="font-semibold">{displayName}</bdi>}
          <span className={displayName ? 'text-muted' : 'font-semibold'}>@{handle}</span>
        </p>
        <p className="text-muted text-sm">
          {describeLogin(account)} · {new URL(service).host}
        </p>
      </div>
      <div className="flex items-center gap-1.5 max-sm:w-full max-sm:pl-13">
        <span className="mr-auto flex pr-2">
          <Health account={account} />
        </span>
        {status === 'needs_reconnect' ? (
          <ReconnectLink account={account} />
        ) : (
          canWrite && <PauseButton account={account} />
        )}
        {useIsOwner() && <AccountMenu account={account} />}
      </div>
    </li>
  )
}

function describeLogin({ loginKind, loginExpiresAt }: Account): string {
  if (loginKind === 'app_password') return 'App password'
  return loginExpiresAt ? `Approved on Bluesky until ${formatDate(loginExpiresAt)}` : 'Approved on Bluesky'
}

function Health({ account }: { account: Account }): ReactNode {
  const { status, pausedAt, limitedUntil } = account
  if (status === 'needs_reconnect') return <Badge tone="danger">Needs reconnecting</Badge>
  if (pausedAt) return <Badge tone="warning">Paused</Badge>
  if (limitedUntil && Date.parse(limitedUntil) > Date.now()) {
    return <Badge tone="warning">Rate limited until {formatTime(limitedUntil)}</Badge>
  }
  return loginEndsSoon(account) ? (
    <Badge tone="warning">Login ends soon</Badge>
  ) : (
    <Badge tone="success">Connected</Badge>
  )
}

function AccountMenu({ account }: { account: Account }): ReactNode {
  const api = useApi()
  const confirm = useConfirm()
  const [editing, setEditing] = useState(false)
  const disconnect = useAction({
    run: () => api.disconnectAccount({ accountId: account.id }),
    refresh: [queryKeys.accounts, queryKeys.posts],
    failure: 'Not disconnected',
    onSuccess: () => toast(`@${account.handle} is disconnected`),
  })

  async function askToDisconnect(): Promise<void> {
    const agreed = await confirm({
      title: `Disconnect @${account.handle}?`,
      description:
        'Tidings forgets its login, and its scheduled posts fail. What is already on Bluesky stays there.',
      action: 'Disconnect',
      danger: true,
    })
    if (agreed) disconnect.mutate()
  }

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} size="sm" label={`More for @${account.handle}`} />}>
        <MenuItem icon={SlidersHorizontal} onClick={() => setEditing(true)}>
          Post defaults
        </MenuItem>
        <MenuItem icon={KeyRound} href={`/connect?account=${account.id}`}>
          Reconnect
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Unplug} danger onClick={askToDisconnect}>
          Disconnect
        </MenuItem>
      </Menu>
      {editing && <DefaultsDialog account={account} onClose={() => setEditing(false)} />}
    </>
  )
}
