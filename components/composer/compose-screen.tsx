'use client'

import { useQuery } from '@tanstack/react-query'
import { FileQuestion } from 'lucide-react'
import { useSearchParams } from 'next/navigation'
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react'
import { NoAccounts } from '@/components/accounts/no-accounts'
import { ViewersCannot } from '@/components/members/viewers-cannot'
import { ButtonLink } from '@/components/ui/button'
import { Page, PageHeader } from '@/components/ui/page'
import { EmptyState, Loaded } from '@/components/ui/states'
import { Problem } from '@/lib/client'
import { newId } from '@/lib/core/ids'
import { useAccounts, useApi, useCanWrite, useProject } from '@/lib/web/workspace'
import { Composer } from './composer'
import { browserJournal } from './draft/journal'
import { openDraft } from './draft/open'

/** Keeps the address on the draft in hand, and opens another draft when something else changes the address. */
export function ComposeScreen(): ReactNode {
  const search = useSearchParams().toString()
  const [visit, setVisit] = useState(() => ({ id: newId('req'), search }))
  const shown = useRef(search)

  // `search` trails the address, so it only says when to look.
  useEffect(() => {
    const current = new URLSearchParams(location.search).toString()
    if (current === shown.current) return
    shown.current = current
    setVisit({ id: newId('req'), search: current })
  }, [search])

  const showDraft = useCallback((draftId: string | undefined) => {
    shown.current = new URLSearchParams(draftId && { draft: draftId }).toString()
    history.replaceState(null, '', draftId ? `?${shown.current}` : location.pathname)
  }, [])

  return (
    <Page width="wide">
      <Visit key={visit.id} {...visit} onDraftChange={showDraft} />
    </Page>
  )
}

interface VisitProps {
  id: string
  search: string
  onDraftChange: (draftId: string | undefined) => void
}

function Visit({ id, search, onDraftChange }: VisitProps): ReactNode {
  const api = useApi()
  const accounts = useAccounts()
  const canWrite = useCanWrite()
  const journal = browserJournal(useProject().id)
  const opened = useQuery({
    queryKey: ['composer', id],
    queryFn: () => openDraft(new URLSearchParams(search), { api, journal, accounts }),
    staleTime: 'static',
    gcTime: 0,
  })

  const isReady = canWrite && accounts.length > 0
  if (isReady && opened.data) return <Composer opened={opened.data} onDraftChange={onDraftChange} />
  return (
    <>
      <PageHeader title="New post" />
      {!canWrite ? (
        <ViewersCannot task="write posts" />
      ) : !isReady ? (
        <NoAccounts />
      ) : opened.error instanceof Problem && opened.error.code === 'not_found' ? (
        <EmptyState
          icon={FileQuestion}
          title="There is nothing to open here"
          description="It was posted or deleted, or it belongs to another project."
          action={
            <ButtonLink variant="primary" href="/compose">
              Write a new post
            </ButtonLink>
          }
        />
      ) : (
        <Loaded query={opened}>{() => null}</Loaded>
      )}
    </>
  )
}
