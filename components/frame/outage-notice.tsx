'use client'

import { type ReactNode, useState } from 'react'
import { Banner } from '@/components/ui/banner'
import { Button } from '@/components/ui/button'
import type { Attention } from '@/lib/contract/projects'
import { formatDateTime, formatDuration } from '@/lib/web/time'

const STORAGE_KEY = 'tidings:outage-seen'

export function OutageNotice({ outages }: Pick<Attention, 'outages'>): ReactNode {
  const [seenUpTo, setSeenUpTo] = useState(() => localStorage.getItem(STORAGE_KEY) ?? '')
  const [latest] = outages.toSorted((a, b) => b.from.localeCompare(a.from))
  if (!latest || latest.from <= seenUpTo) return null

  const { from, to } = latest
  function dismiss(): void {
    localStorage.setItem(STORAGE_KEY, from)
    setSeenUpTo(from)
  }

  return (
    <Banner
      tone="info"
      action={
        <Button size="sm" onClick={dismiss}>
          Got it
        </Button>
      }
    >
      <strong>Tidings was off or asleep for {formatDuration(Date.parse(to) - Date.parse(from))}</strong> from{' '}
      {formatDateTime(from)}. Posts go out only while it runs.
    </Banner>
  )
}
