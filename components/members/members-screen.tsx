'use client'

import { useQuery } from '@tanstack/react-query'
import { UserPlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { Section } from '@/components/ui/page'
import { Loaded } from '@/components/ui/states'
import { MAX_PAGE, QUIET_INTERVAL_MS } from '@/lib/web/queries'
import { useIsOwner, useWorkspace } from '@/lib/web/workspace'
import { AlertSetting } from './alert-setting'
import { InvitationList } from './invitation-list'
import { InviteDialog } from './invite-dialog'
import { MemberRow } from './member-row'
import { membersKey } from './team'

export function MembersScreen(): ReactNode {
  const { api, session, project } = useWorkspace()
  const isOwner = useIsOwner()
  const [inviting, setInviting] = useState(false)
  const query = useQuery({
    queryKey: membersKey,
    queryFn: () => api.listMembers({ limit: MAX_PAGE }),
    refetchInterval: QUIET_INTERVAL_MS,
  })
  const me = query.data?.members.find(({ userId }) => userId === session.user.id)
  return (
    <>
      <Section
        title="Members"
        description={`The people who can open ${project.name}.`}
        actions={
          isOwner && (
            <Button icon={UserPlus} onClick={() => setInviting(true)}>
              Invite someone
            </Button>
          )
        }
      >
        <Loaded query={query}>
          {({ members }) => (
            <CardList>
              {members.map((member) => (
                <MemberRow key={member.userId} member={member} />
              ))}
            </CardList>
          )}
        </Loaded>
      </Section>
      {isOwner && <InvitationList />}
      {me && <AlertSetting me={me} canSendEmail={query.data?.canSendEmail ?? false} />}
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </>
  )
}
