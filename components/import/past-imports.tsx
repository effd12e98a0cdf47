import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { useConfirm } from '@/components/ui/confirm'
import { Section } from '@/components/ui/page'
import { Progress } from '@/components/ui/progress'
import { ShowMore } from '@/components/ui/show-more'
import { Loaded, Skeleton } from '@/components/ui/states'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { Import } from '@/lib/contract/imports'
import { countOf, formatNumber } from '@/lib/core/format'
import { queryKeys } from '@/lib/web/queries'
import { formatDateTime } from '@/lib/web/time'
import { usePagedList } from '@/lib/web/use-paged-list'
import { useApi, useCanWrite } from '@/lib/web/workspace'

export function PastImports({ onUndone }: { onUndone: () => void }): ReactNode {
  const api = useApi()
  const query = usePagedList({
    queryKey: [...queryKeys.posts, 'imports'],
    fetchPage: (cursor, signal) => api.listImports({ cursor }, { signal }),
    itemsOf: (page) => page.imports,
  })
  return (
    <Section title="Past imports">
      <Loaded query={query} skeleton={<Skeleton className="h-20" />}>
        {(imports) =>
          imports.length > 0 ? (
            <CardList>
              {imports.map((each) => (
                <PastImport key={each.id} past={each} onUndone={onUndone} />
              ))}
            </CardList>
          ) : (
            <p className="text-muted text-sm">None yet. Each import is listed here, and can be undone.</p>
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </Section>
  )
}

function PastImport({ past, onUndone }: { past: Import; onUndone: () => void }): ReactNode {
  const { id, name, status, done, total, author, createdAt } = past
  const api = useApi()
  const confirm = useConfirm()
  const canUndo = useCanWrite() && (status === 'finished' || status === 'interrupted')
  const undo = useAction({
    run: () => api.undoImport({ importId: id }),
    refresh: [queryKeys.posts],
    failure: 'Not undone',
    onSuccess({ cancelled, kept, restored }) {
      const notes = [
        kept > 0 && `${countOf(kept, 'post')} had already gone out.`,
        restored > 0 && `${countOf(restored, 'replaced post')} came back.`,
      ]
      const description = notes.filter(Boolean).join(' ') || undefined
      toast(`${countOf(cancelled, 'post')} cancelled`, { description })
      onUndone()
    },
  })

  async function askToUndo(): Promise<void> {
    const agreed = await confirm({
      title: 'Undo this import?',
      description:
        'Its waiting posts are cancelled and its drafts deleted. What it replaced comes back, and what went out stays.',
      action: 'Undo import',
      danger: true,
    })
    if (agreed) undo.mutate()
  }

  return (
    <li className="flex items-center gap-3 px-4 py-3 text-sm">
      <div className="min-w-0 flex-1">
        <p className="truncate font-semibold">{name ?? 'Unnamed file'}</p>
        <p className="wrap-anywhere text-muted">
          {done < total && `${formatNumber(done)} of `}
          {countOf(total, 'post')} · {formatDateTime(createdAt)} · {author.name}
        </p>
        {status === 'interrupted' && (
          <p className="text-warning">It was interrupted. Import the file again to add the rest.</p>
        )}
        {status === 'running' && <Progress label="Import" value={done} max={total} className="mt-2" />}
      </div>
      {status === 'undone' && <Badge>Undone</Badge>}
      {canUndo && (
        <Button size="sm" icon={Undo2} loading={undo.isPending} onClick={askToUndo}>
          Undo
        </Button>
      )}
    </li>
  )
}
