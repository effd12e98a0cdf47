'use client'

import { Pause, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Switch } from '@/components/ui/choice'
import type { Account } from '@/lib/client'
import { useProject } from '@/lib/web/workspace'
import { usePause } from './use-pause'

export function PauseSwitch(): ReactNode {
  const { pausedAt } = useProject()
  const pause = usePause()
  const paused = pause.isPending ? pause.variables : pausedAt !== null
  return (
    <Switch
      label="Pause publishing"
      checked={paused}
      onChange={pause.mutate}
      className="border-b px-3 pb-4"
    />
  )
}

/** For an account or, with none, for the project. */
export function PauseButton({ account }: { account?: Account }): ReactNode {
  const project = useProject()
  const pause = usePause(account)
  const paused = (account ?? project).pausedAt !== null
  return (
    <Button
      size="sm"
      icon={paused ? Play : Pause}
      loading={pause.isPending}
      onClick={() => pause.mutate(!paused)}
    >
      {paused ? 'Resume' : 'Pause'}
    </Button>
  )
}
