import { LogOut, UserMinus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Avatar } from '@/components/ui/avatar'
import { Badge } from '@/components/ui/badge'
import { IconButton } from '@/components/ui/button'
import { useConfirm } from '@/components/ui/confirm'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { Member } from '@/lib/contract/members'
import type { Role } from '@/lib/contract/projects'
import { HOME_PATH } from '@/lib/web/paths'
import { formatDate } from '@/lib/web/time'
import { useIsOwner, useWorkspace } from '@/lib/web/workspace'
import { RoleSelect } from './role-select'
import { invitationsKey, membersKey, roleLooks } from './team'

const refresh = [membersKey, invitationsKey]

export function MemberRow({ member: { userId, email, role, createdAt } }: { member: Member }): ReactNode {
  const { api, session, project, refreshSession } = useWorkspace()
  const isOwner = useIsOwner()
  const isMe = userId === session.user.id
  const confirm = useConfirm()
  const change = useAction({
    run: async (role: Role) => {
      await api.changeRole({ userId, role })
      if (isMe) await refreshSession()
    },
    refresh,
    failure: 'Role not changed',
    onSuccess: () => toast('Role changed'),
  })
  const remove = useAction({ run: () => api.removeMember({ userId }), refresh, failure: 'Not removed' })
  const leave = useAction({
    run: () => api.leaveProject({ projectId: project.id }),
    failure: 'You have not left',
    onSuccess: () => location.assign(HOME_PATH),
  })

  async function askToChange(wanted: Role): Promise<void> {
    const description = 'Only another owner can make you an owner again.'
    if (!isMe || (await confirm({ title: 'Stop being an owner?', description, action: 'Change my role' })))
      change.mutate(wanted)
  }

  async function askToRemove(): Promise<void> {
    const description =
      'They lose access at once. Their scheduled posts still go out, and API keys go on working.'
    if (await confirm({ title: `Remove ${email}?`, description, action: 'Remove member', danger: true }))
      remove.mutate()
  }

  async function askToLeave(): Promise<void> {
    const description = 'You will need a new invitation to come back. Your scheduled posts still go out.'
    if (
      await confirm({ title: `Leave ${project.name}?`, description, action: 'Leave project', danger: true })
    )
      leave.mutate()
  }

  return (
    <li className="flex flex-wrap items-center gap-3 px-4 py-3 text-sm">
      <Avatar name={email} />
      <div className="min-w-0 flex-1 basis-44">
        <p className="wrap-anywhere font-semibold">{email}</p>
        <p className="text-muted">{isMe ? 'You' : `Joined ${formatDate(createdAt)}`}</p>
      </div>
      <div className="ml-11 flex items-center gap-1 sm:ml-0">
        {isOwner ? (
          <RoleSelect
            aria-label={`Role of ${email}`}
            value={change.isPending ? change.variables : role}
            onChange={askToChange}
          />
        ) : (
          <Badge>{roleLooks[role].label}</Badge>
        )}
        {isMe && <IconButton icon={LogOut} label="Leave project" onClick={askToLeave} />}
        {!isMe && isOwner && <IconButton icon={UserMinus} label={`Remove ${email}`} onClick={askToRemove} />}
        {!isMe && !isOwner && <span className="w-10" />}
      </div>
    </li>
  )
}
