'use client'

import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { AuthCard } from '@/components/auth/auth-card'
import { AuthFrame } from '@/components/auth/auth-frame'
import { SignInForm } from '@/components/auth/sign-in-form'
import { NewProjectForm } from '@/components/settings/new-project-form'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { createBrowserClient, isSignedOut, userApi } from '@/lib/web/api'
import { readChosenProject, rememberProject } from '@/lib/web/chosen-project'
import { QUIET_INTERVAL_MS, queryKeys } from '@/lib/web/queries'
import { QueryProvider } from '@/lib/web/query-provider'
import { signOutOfTidings } from '@/lib/web/sign-in'
import { type Workspace, WorkspaceContext } from '@/lib/web/workspace'
import { Opening } from './opening'
import { useAttention } from './use-attention'

/** Loads the user, the project and its accounts, so that every screen can count on them. */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const [chosenId, setChosenId] = useState(readChosenProject)
  const {
    data: session,
    error,
    refetch,
  } = useQuery({
    queryKey: ['session'],
    queryFn: () => userApi.getSession(),
    refetchInterval: QUIET_INTERVAL_MS,
  })
  if (!session) return <Opening error={error} onRetry={() => location.reload()} />

  const project = session.projects.find(({ id }) => id === chosenId) ?? session.projects[0]
  if (!project) return <NoProject />
  // Or joining another project could change which is first, and so switch the screen.
  if (project.id !== chosenId) setChosenId(project.id)
  return (
    <QueryProvider key={project.id} onError={(cause) => isSignedOut(cause) && refetch()}>
      <ProjectGate session={session} project={project} refreshSession={refetch}>
        {children}
      </ProjectGate>
      {/* Signing in over the page keeps whatever was being typed on it. */}
      {isSignedOut(error) && (
        <Dialog
          title="Sign in again"
          description="Your login has ended. Nothing on this page is lost."
          // It closes only if another tab has signed in meanwhile.
          onClose={() => refetch()}
        >
          <SignInForm email={session.user.email} onSignedIn={() => refetch()} />
        </Dialog>
      )}
    </QueryProvider>
  )
}

type ProjectGateProps = Omit<Workspace, 'api' | 'allAccounts'> & { children: ReactNode }

function ProjectGate({ session, project, refreshSession, children }: ProjectGateProps): ReactNode {
  const api = useMemo(() => createBrowserClient(project.id), [project.id])
  useEffect(() => rememberProject(project.id), [project.id])
  const {
    data: allAccounts,
    error,
    refetch,
  } = useQuery({
    queryKey: queryKeys.accounts,
    queryFn: async () => (await api.listAccounts({ includeDisconnected: true })).accounts,
    refetchInterval: QUIET_INTERVAL_MS,
  })
  const workspace = useMemo(
    () => allAccounts && { session, project, api, allAccounts, refreshSession },
    [session, project, api, allAccounts, refreshSession],
  )
  // Banners that came later would push the screen down under the pointer.
  const { isFetched: bannersAreKnown } = useAttention(api)
  if (!workspace || !bannersAreKnown) return <Opening error={error} onRetry={refetch} />
  return <WorkspaceContext value={workspace}>{children}</WorkspaceContext>
}

function NoProject(): ReactNode {
  return (
    <AuthFrame>
      <AuthCard
        title="You are in no project"
        description="Ask an owner for an invitation, or start your own."
      >
        <NewProjectForm />
        <Button variant="ghost" onClick={signOutOfTidings}>
          Sign out
        </Button>
      </AuthCard>
    </AuthFrame>
  )
}
