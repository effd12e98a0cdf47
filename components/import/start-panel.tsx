import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { Banner } from '@/components/ui/banner'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Checkbox } from '@/components/ui/choice'
import { Progress } from '@/components/ui/progress'
import type { ImportResult } from '@/lib/contract/imports'
import { countOf, formatNumber } from '@/lib/core/format'
import { useApi } from '@/lib/web/workspace'

const PROGRESS_INTERVAL_MS = 400

/** What will not be, or was not, imported: "2 rows left out for errors". */
export function describeLeftOut({ invalid, unchanged }: ImportResult['counts']): string {
  return [
    invalid > 0 && `${countOf(invalid, 'row')} left out for errors.`,
    unchanged > 0 && `${countOf(unchanged, 'row')} already imported.`,
  ]
    .filter(Boolean)
    .join(' ')
}

interface StartPanelProps {
  preview: ImportResult
  /** Why the last try failed. */
  error: Error | null
  onStart: (replace: boolean) => void
}

export function StartPanel({ preview: { counts }, error, onStart }: StartPanelProps): ReactNode {
  const [replace, setReplace] = useState(false)
  const total = counts.new + (replace ? counts.changed : 0)
  return (
    <Card className="flex flex-col gap-3 p-4">
      {error && <Banner tone="danger">{error.message} Importing again adds only what is missing.</Banner>}
      <div className="flex flex-wrap items-center gap-3">
        <div role="status" className="grow basis-56">
          <p className="font-semibold">{counts.new > 0 ? countOf(counts.new, 'new post') : 'No new posts'}</p>
          <p className="text-muted text-sm">{describeLeftOut(counts)}</p>
        </div>
        <Button
          variant="primary"
          disabled={total === 0}
          onClick={() => onStart(replace)}
          className="max-sm:grow"
        >
          {total > 0 ? `Import ${countOf(total, 'post')}` : 'Import'}
        </Button>
      </div>
      {counts.changed > 0 && (
        <Checkbox
          label={`Replace ${countOf(counts.changed, 'changed post')}`}
          hint="Otherwise the earlier versions stay, and these rows are left out."
          checked={replace}
          onChange={setReplace}
          className="border-t pt-3"
        />
      )}
    </Card>
  )
}

export function ImportProgress({ reference }: { reference: string }): ReactNode {
  const api = useApi()
  const { data } = useQuery({
    queryKey: ['import-progress', reference],
    queryFn: () => api.listImports({ reference, limit: 1 }),
    select: ({ imports }) => imports.find(({ status }) => status !== 'interrupted'),
    refetchInterval: PROGRESS_INTERVAL_MS,
  })
  return (
    <Card className="flex flex-col gap-3 p-4">
      <p className="font-semibold tabular-nums">
        {data ? `Importing: ${formatNumber(data.done)} of ${formatNumber(data.total)}` : 'Reading the file…'}
      </p>
      <Progress label="Import" value={data?.done ?? null} max={data?.total} />
    </Card>
  )
}
