import { createContext, use, useCallback, useMemo } from 'react'
import type { Account, Client } from '@/lib/client'
import type { Session } from '@/lib/contract/users'

/** What the dashboard loads before it shows any screen. */
export interface Workspace {
  session: Session
  project: Session['projects'][number]
  api: Client
  /** Disconnected ones too, since old posts name them. */
  allAccounts: Account[]
  /** Call it after a change to a project or to the user's memberships. */
  refreshSession: () => Promise<unknown>
}

export const WorkspaceContext = createContext<Workspace | null>(null)

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext)
  if (!workspace) throw new Error('This component belongs inside the dashboard.')
  return workspace
}

/** The API, bound to the current project. */
export function useApi(): Client {
  return useWorkspace().api
}

export function useProject(): Workspace['project'] {
  return useWorkspace().project
}

/** Only for hiding what a viewer cannot do. The API decides. */
export function useCanWrite(): boolean {
  return useProject().role !== 'viewer'
}

export function useIsOwner(): boolean {
  return useProject().role === 'owner'
}

/** The accounts that a post can be addressed to. */
export function useAccounts(): Account[] {
  const { allAccounts } = useWorkspace()
  return useMemo(() => allAccounts.filter(({ status }) => status !== 'disconnected'), [allAccounts])
}

export function useFindAccount(): (accountId: string) => Account | undefined {
  const { allAccounts } = useWorkspace()
  return useCallback((accountId) => allAccounts.find(({ id }) => id === accountId), [allAccounts])
}
