import type { Role } from '@/lib/contract/projects'

export const membersKey = ['members'] as const
export const invitationsKey = ['invitations'] as const

export const roleLooks: Record<Role, { label: string; rights: string }> = {
  viewer: { label: 'Viewer', rights: 'A viewer sees posts and usage, and changes nothing.' },
  editor: { label: 'Editor', rights: 'An editor writes, schedules, moves and cancels posts.' },
  owner: { label: 'Owner', rights: 'An owner posts, and manages accounts, API keys, webhooks and members.' },
}
