'use client'

import { useQuery } from '@tanstack/react-query'
import { useSearchParams } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { AuthCard } from '@/components/auth/auth-card'
import { SignInForm } from '@/components/auth/sign-in-form'
import { Button, ButtonLink } from '@/components/ui/button'
import { Form } from '@/components/ui/form'
import { Loaded, Skeleton } from '@/components/ui/states'
import { useAction } from '@/components/ui/use-action'
import { Problem } from '@/lib/client'
import type { InvitationPreview } from '@/lib/contract/members'
import type { User } from '@/lib/contract/users'
import { isSignedOut, userApi } from '@/lib/web/api'
import { openProject } from '@/lib/web/chosen-project'
import { HOME_PATH } from '@/lib/web/paths'
import { SignUpForm } from './sign-up-form'
import { roleLooks } from './team'

export function InviteScreen(): ReactNode {
  const token = useSearchParams().get('token') ?? ''
  const query = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => load(token),
    staleTime: Number.POSITIVE_INFINITY,
  })
  if (query.error instanceof Problem && query.error.status === 422) {
    return (
      <AuthCard
        title="This link no longer works"
        description="An invitation works once, and expires. Check that you have the whole link, or ask for a new one."
      >
        <ButtonLink href={HOME_PATH}>Open Tidings</ButtonLink>
      </AuthCard>
    )
  }
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-96 w-full" />}>
      {({ invitation, user }) => (
        <AuthCard
          title={`Join ${invitation.projectName}`}
          description={`${invitation.invitedBy} invites you. ${roleLooks[invitation.role].rights}`}
        >
          <WaysIn token={token} invitation={invitation} user={user} onSignedIn={query.refetch} />
        </AuthCard>
      )}
    </Loaded>
  )
}

async function load(token: string): Promise<{ invitation: InvitationPreview; user: User | null }> {
  const { invitation } = await userApi.previewInvitation({ token })
  const session = await userApi
    .getSession()
    .catch((error: Error) => (isSignedOut(error) ? null : Promise.reject(error)))
  return { invitation, user: session?.user ?? null }
}

interface WaysInProps {
  token: string
  invitation: InvitationPreview
  user: User | null
  onSignedIn: () => Promise<unknown>
}

function WaysIn({ token, invitation, user, onSignedIn }: WaysInProps): ReactNode {
  const email = invitation.email ?? undefined
  const mayAccept = user !== null && (email ?? user.email) === user.email
  const [way, setWay] = useState<'accept' | 'sign-up' | 'sign-in'>(mayAccept ? 'accept' : 'sign-up')
  const accept = useAction({
    run: () => userApi.acceptInvitation({ token }),
    onSuccess: ({ projectId }) => openProject(projectId),
  })
  const offers = {
    accept: { label: 'Use another login', way: 'sign-in' },
    'sign-up': { label: 'I already have a login', way: 'sign-in' },
    'sign-in': { label: 'Make a new login', way: 'sign-up' },
  } as const

  async function signedIn(): Promise<void> {
    await onSignedIn()
    accept.mutate()
    setWay('accept')
  }

  return (
    <>
      {way === 'sign-up' && <SignUpForm token={token} email={email} />}
      {way === 'sign-in' && <SignInForm email={email} onSignedIn={signedIn} />}
      {way === 'accept' && (
        <Form onSubmit={accept.mutate} error={accept.error}>
          <p className="text-sm">
            You are signed in as <strong>{user?.email}</strong>.
          </p>
          <Button type="submit" variant="primary" loading={accept.isPending || accept.isSuccess}>
            Join project
          </Button>
        </Form>
      )}
      <Button variant="ghost" className="-mt-2" onClick={() => setWay(offers[way].way)}>
        {offers[way].label}
      </Button>
    </>
  )
}
