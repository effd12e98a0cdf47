'use client'

import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { Loaded, Skeleton } from '@/components/ui/states'
import { useAction } from '@/components/ui/use-action'
import type { UserLogin } from '@/lib/contract/users'
import { userApi } from '@/lib/web/api'
import { queryKeys } from '@/lib/web/queries'
import { formatDateTime } from '@/lib/web/time'

// Each name stands before those that its user agent also claims to be.
const browsers = Object.entries({ Edg: 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' })
const systems = Object.entries({
  iPhone: 'iPhone',
  Android: 'Android',
  Windows: 'Windows',
  Mac: 'Mac',
  Linux: 'Linux',
})

function describeBrowser(userAgent: string): string {
  const [browser, system] = [browsers, systems].map(
    (names) => names.find(([mark]) => userAgent.includes(mark))?.[1],
  )
  return `${browser ?? 'A browser'} on ${system ?? 'an unknown system'}`
}

export function Logins(): ReactNode {
  const query = useQuery({ queryKey: queryKeys.logins, queryFn: () => userApi.listLogins() })
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-20" />}>
      {({ logins }) => (
        <CardList>
          {logins.map((login) => (
            <LoginRow key={login.id} {...login} />
          ))}
        </CardList>
      )}
    </Loaded>
  )
}

function LoginRow({ id, userAgent, current, createdAt }: UserLogin): ReactNode {
  const revoke = useAction({
    run: () => userApi.revokeLogin({ loginId: id }),
    refresh: [queryKeys.logins],
    failure: 'Not signed out',
  })
  return (
    <li className="flex items-center gap-3 p-4">
      <div className="flex-1">
        <p className="font-semibold" title={userAgent}>
          {describeBrowser(userAgent)}
        </p>
        <p className="text-muted text-sm">Since {formatDateTime(createdAt)}</p>
      </div>
      {current ? (
        <Badge tone="accent">This browser</Badge>
      ) : (
        <Button size="sm" loading={revoke.isPending} onClick={() => revoke.mutate()}>
          Sign out
        </Button>
      )}
    </li>
  )
}
