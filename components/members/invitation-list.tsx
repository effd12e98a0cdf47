import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Section } from '@/components/ui/page'
import { Loaded, Skeleton } from '@/components/ui/states'
import { useAction } from '@/components/ui/use-action'
import { INVITATION_DAYS, type Invitation } from '@/lib/contract/members'
import { MAX_PAGE, QUIET_INTERVAL_MS } from '@/lib/web/queries'
import { formatDateTime } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'
import { invitationsKey, roleLooks } from './team'

export function InvitationList(): ReactNode {
  const api = useApi()
  const query = useQuery({
    queryKey: invitationsKey,
    queryFn: () => api.listInvitations({ limit: MAX_PAGE }),
    refetchInterval: QUIET_INTERVAL_MS,
  })
  return (
    <Section title="Invitations" description={`A link works once, within ${INVITATION_DAYS} days.`}>
      <Loaded query={query} skeleton={<Skeleton className="h-16" />}>
        {({ invitations }) => (
          <Card>
            {invitations.length > 0 ? (
              <ul aria-label="Invitations" className="divide-y">
                {invitations.map((invitation) => (
                  <InvitationRow key={invitation.id} invitation={invitation} />
                ))}
              </ul>
            ) : (
              <p className="px-4 py-5 text-center text-muted text-sm">
                None is open. Invite someone to get a link.
              </p>
            )}
          </Card>
        )}
      </Loaded>
    </Section>
  )
}

function InvitationRow({
  invitation: { id, email, role, expiresAt },
}: {
  invitation: Invitation
}): ReactNode {
  const api = useApi()
  const revoke = useAction({
    run: () => api.revokeInvitation({ invitationId: id }),
    refresh: [invitationsKey],
    failure: 'Not revoked',
  })
  return (
    <li className="flex flex-wrap items-center gap-3 px-4 py-3 text-sm">
      <div className="min-w-0 flex-1 basis-44">
        <p className="wrap-anywhere font-semibold">{email ?? 'Anyone with the link'}</p>
        <p className="text-muted">Expires {formatDateTime(expiresAt)}</p>
      </div>
      <Badge>{roleLooks[role].label}</Badge>
      <Button size="sm" loading={revoke.isPending} onClick={() => revoke.mutate()}>
        Revoke
      </Button>
    </li>
  )
}
