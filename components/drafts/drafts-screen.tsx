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
import type { JournalEntry } from '../composer/draft/ports'
import { DraftRow } from './draft-row'

const DRAFTS_KEY = ['drafts']

export function DraftsScreen(): ReactNode {
  const api = useApi()
  const unsaved = browserJournal(useProject().id).entries()
  const query = usePagedList({
    queryKey: DRAFTS_KEY,
    fetchPage: (cursor, signal) => api.listDrafts({ cursor }, { signal }),
    itemsOf: (page) => page.drafts,
  })
  return (
    <Page>
      <PageHeader title="Drafts" description="Saved as you type, and shared with everyone in the project." />
      {/* With no connection, what this device kept matters most. */}
      {query.error && !query.data && unsaved.length > 0 && <DraftList drafts={[]} unsaved={unsaved} />}
      <Loaded query={query}>{(drafts) => <DraftList drafts={drafts} unsaved={unsaved} />}</Loaded>
      <ShowMore query={query} />
    </Page>
  )
}

function DraftList({ drafts, unsaved }: { drafts: Draft[]; unsaved: JournalEntry[] }): ReactNode {
  const canWrite = useCanWrite()
  const remove = useDeleteDraft()
  const saved = drafts.filter(
    ({ id, revision }) => !unsaved.some(({ copy }) => copy.id === id && copy.revision === revision),
  )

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
      {unsaved.map(({ key, copy, content }) => (
        <DraftRow
          key={key}
          href={`/compose?draft=${copy.id}&version=${key}`}
          content={content}
          note="open it to save it"
        >
          <Badge tone="warning" icon={CloudOff}>
            On this device
          </Badge>
        </DraftRow>
      ))}
      {saved.map((draft) => (
        <DraftRow
          key={draft.id}
          href={`/compose?draft=${draft.id}`}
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
