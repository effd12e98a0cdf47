'use client'

import clsx from 'clsx'
import { ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'

interface DisclosureProps {
  summary: ReactNode
  summaryClassName?: string
  id?: string
  defaultOpen?: boolean
  /** Rendered only while it is open, so a long list of these stays light. */
  children: ReactNode
}

export function Disclosure({
  summary,
  summaryClassName,
  id,
  defaultOpen = false,
  children,
}: DisclosureProps): ReactNode {
  const [open, setOpen] = useState(defaultOpen)
  return (
    <details id={id} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={clsx('flex min-h-6 cursor-pointer list-none items-center gap-2', summaryClassName)}>
        <ChevronRight className={clsx('size-4 shrink-0 text-muted', open && 'rotate-90')} />
        {summary}
      </summary>
      {open && children}
    </details>
  )
}
