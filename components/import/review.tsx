import { FileSpreadsheet } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Banner } from '@/components/ui/banner'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Skeleton } from '@/components/ui/states'
import { useAction } from '@/components/ui/use-action'
import type { ImportResult } from '@/lib/contract/imports'
import { queryKeys } from '@/lib/web/queries'
import { userTimeZone } from '@/lib/web/time'
import { useAccounts, useApi } from '@/lib/web/workspace'
import { PreviewProblem } from './preview-problem'
import { ReadingOptions } from './reading-options'
import { Rows } from './rows'
import { ImportProgress, StartPanel } from './start-panel'
import { type Choices, type Upload, usePreview } from './use-preview'

const MAX_NAME = 255

interface ReviewProps {
  upload: Upload
  onDone: (result: ImportResult, timeZone: string) => void
  onDiscard: () => void
}

/** From a chosen file to its import: how it is read, what would happen, and the go-ahead. */
export function Review({ upload, onDone, onDiscard }: ReviewProps): ReactNode {
  const api = useApi()
  const accounts = useAccounts()
  const [choices, setChoices] = useState<Choices>({
    // Among several accounts a guess could send a month of posts to the wrong one.
    accountId: accounts.length === 1 ? accounts.map(({ id }) => id) : [],
    timeZone: userTimeZone(),
  })
  const change = (changed: Partial<Choices>): void => setChoices({ ...choices, ...changed })
  const preview = usePreview(upload, choices)
  // The last preview keeps the options on screen while the next loads or is refused.
  const [layout, setLayout] = useState<ImportResult>()
  if (preview.data && preview.data !== layout) setLayout(preview.data)

  const { file, id: reference } = upload
  const start = useAction({
    run: (replace: boolean) =>
      api.createImport({ file, ...choices, replace, reference, name: file.name.slice(0, MAX_NAME) }),
    refresh: [queryKeys.posts],
    onSuccess: (result) => onDone(result, choices.timeZone),
  })

  function outcome(): ReactNode {
    if (start.isPending) return <ImportProgress reference={reference} />
    if (preview.error)
      return <PreviewProblem error={preview.error} onChange={change} onRetry={() => preview.refetch()} />
    if (!preview.data) return <Skeleton className="h-72" />
    if (choices.accountId.length === 0 && !preview.data.columns.some(({ field }) => field === 'account'))
      return <Banner tone="info">Choose the accounts that these posts are for.</Banner>
    return (
      <>
        <StartPanel preview={preview.data} error={start.error} onStart={start.mutate} />
        {preview.data.rows.length > 0 && <Rows result={preview.data} timeZone={choices.timeZone} />}
      </>
    )
  }

  return (
    <>
      <Card inert={start.isPending}>
        <div className="flex items-center gap-2.5 py-2.5 pr-2.5 pl-4">
          <FileSpreadsheet className="size-5 shrink-0 text-accent" />
          <h2 className="grow truncate font-semibold">{file.name}</h2>
          <Button size="sm" variant="ghost" onClick={onDiscard}>
            Choose another
          </Button>
        </div>
        <ReadingOptions choices={choices} layout={layout} onChange={change} />
      </Card>
      {outcome()}
    </>
  )
}
