import { and, eq, gt, type SQL } from 'drizzle-orm'
import type { Invitation } from '@/lib/contract/members'
import { Problem } from '@/lib/contract/problems'
import { type InvitationRow, invitations } from '@/lib/db/schema/invitations'
import { hashToken } from '@/lib/tokens'

export function isOpen(): SQL {
  return gt(invitations.expiresAt, new Date())
}

export function opensWith(token: string): SQL | undefined {
  return and(eq(invitations.tokenHash, hashToken(token)), isOpen())
}

export function deadInvitation(): Problem {
  return new Problem(
    'invalid_link',
    'This invitation was used, was revoked or has expired. Ask for a new link.',
  )
}

export function toInvitation({ id, role, email, expiresAt, createdAt }: InvitationRow): Invitation {
  return { id, role, email, expiresAt: expiresAt.toISOString(), createdAt: createdAt.toISOString() }
}
