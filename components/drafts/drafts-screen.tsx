'use client'

import { CloudOff, NotebookPen, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { ButtonLink, IconButton } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { Page, PageHeader } from '@/components/ui/page'
import { ShowMore } from '@/components/ui/show-more'
import { EmptyState, Loaded } from '@/components/ui/states'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { Draft } from '@/lib/contract/drafts'
import { formatRelative } from '@/lib/web/time'
import { usePagedList } from '@/lib/web/use-paged-list'
import { useApi, useCanWrite, useProject } from '@/lib/web/workspace'
import { browserJournal } from '../composer/draft/journal'
import { DraftRow } from './draft-row'

const DRAFTS_KEY = ['drafts']

export function DraftsScreen(): ReactNode {
  const api = useApi()
  const query = usePagedList({
    queryKey: DRAFTS_KEY,
    fetchPage: (cursor, signal) => api.listDrafts({ cursor }, { signal }),
    itemsOf: (page) => page.drafts,
  })
  return (
    <Page>
      <PageHeader title="Drafts" description="Saved as you type, and shared with everyone in the project." />
      <Loaded query={query}>{(drafts) => <DraftList drafts={drafts} />}</Loaded>
      <ShowMore query={query} />
    </Page>
  )
}

function DraftList({ drafts }: { drafts: Draft[] }): ReactNode {
  const canWrite = useCanWrite()
  const remove = useDeleteDraft()
  const unsaved = browserJournal(useProject().id).entries()
  const saved = drafts.filter(({ id }) => !unsaved.some(({ copy }) => copy.id === id))

  if (saved.length + unsaved.length === 0) {
    return (
      <EmptyState
        icon={NotebookPen}
        title="No drafts"
        description="Whatever you start writing waits here until it is posted."
        action={
          canWrite && (
            <ButtonLink variant="primary" href="/compose">
              Write a post
            </ButtonLink>
          )
        }
      />
    )
  }
  return (
    <CardList>
      {unsaved.map(({ copy, content }) => (
        <DraftRow key={copy.id} id={copy.id} content={content} note="open it to save it">
          <Badge tone="warning" icon={CloudOff}>
            On this device
          </Badge>
        </DraftRow>
      ))}
      {saved.map((draft) => (
        <DraftRow
          key={draft.id}
          id={draft.id}
          content={draft.content}
          note={`edited ${formatRelative(Math.min(Date.parse(draft.updatedAt), Date.now()))}`}
        >
          {canWrite && (
            <IconButton size="sm" icon={Trash2} label="Delete draft" onClick={() => remove(draft)} />
          )}
        </DraftRow>
      ))}
    </CardList>
  )
}

/** Deletes only the revision that was on screen. Undo brings it back under the same key. */
function useDeleteDraft(): (draft: Draft) => void {
  const api = useApi()
  const restore = useAction({
    run: ({ id, revision, content, idempotencyKey }: Draft) =>
      api.saveDraft({ draftId: id, revision, content, idempotencyKey }),
    refresh: [DRAFTS_KEY],
    failure: 'Not restored',
  })
  return useAction({
    run: ({ id, revision }: Draft) => api.deleteDraft({ draftId: id, revision }),
    refresh: [DRAFTS_KEY],
    failure: 'Not deleted',
    onSuccess: (_result, draft) =>
      toast('Draft deleted', { action: { label: 'Undo', onClick: () => restore.mutate(draft) } }),
  }).mutate
}
