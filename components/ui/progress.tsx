'use client'

import { Progress as BaseProgress } from '@base-ui/react/progress'
import type { ReactNode } from 'react'

interface ProgressProps {
  label: string
  /** From 0 to `max`, or null when the amount is not known. */
  value: number | null
  max?: number
  className?: string
}

export function Progress({ label, ...props }: ProgressProps): ReactNode {
  return (
    <BaseProgress.Root aria-label={label} {...props}>
      <BaseProgress.Track className="h-1.5 overflow-hidden rounded-full bg-line">
        <BaseProgress.Indicator className="h-full rounded-full bg-accent transition-[width] data-indeterminate:animate-pulse" />
      </BaseProgress.Track>
    </BaseProgress.Root>
  )
}
