import { CircleStop, Ellipsis, Pause, Pencil, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, IconButton } from '@/components/ui/button'
import { useConfirm } from '@/components/ui/confirm'
import { Menu, MenuItem } from '@/components/ui/menu'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { Series } from '@/lib/contract/series'
import { queryKeys } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'

const outcomes = { pauseSeries: 'Series paused', resumeSeries: 'Series resumed', endSeries: 'Series ended' }

export function SeriesActions({ series }: { series: Series }): ReactNode {
  const api = useApi()
  const confirm = useConfirm()
  const isPaused = series.status === 'paused'
  const change = useAction({
    run: (operation: keyof typeof outcomes) => api[operation]({ seriesId: series.id }),
    refresh: [queryKeys.posts],
    failure: 'Not changed',
    onSuccess: (_, operation) => toast(outcomes[operation]),
  })

  async function askToEnd(): Promise<void> {
    const agreed = await confirm({
      title: 'End this series?',
      description: 'Its coming posts are cancelled, and it cannot be started again. What went out stays.',
      action: 'End series',
      danger: true,
    })
    if (agreed) change.mutate('endSeries')
  }

  return (
    <span className="flex gap-1">
      <Button
        size="sm"
        icon={isPaused ? Play : Pause}
        loading={change.isPending}
        onClick={() => change.mutate(isPaused ? 'resumeSeries' : 'pauseSeries')}
      >
        <span className="max-sm:sr-only">{isPaused ? 'Resume' : 'Pause'}</span>
      </Button>
      <Menu trigger={<IconButton icon={Ellipsis} label="Series actions" size="sm" />}>
        <MenuItem icon={Pencil} href={`/compose?series=${series.id}`}>
          Edit
        </MenuItem>
        <MenuItem icon={CircleStop} danger onClick={askToEnd}>
          End series
        </MenuItem>
      </Menu>
    </span>
  )
}
