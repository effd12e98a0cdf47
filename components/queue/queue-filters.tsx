'use client'

import { Search } from 'lucide-react'
import { useSearchParams } from 'next/navigation'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useAttention } from '@/components/frame/use-attention'
import { AccountFilter } from '@/components/posts/account-filter'
import { Badge } from '@/components/ui/badge'
import { Input } from '@/components/ui/field'
import { Segmented } from '@/components/ui/segmented'
import { setQuery } from '@/lib/web/address'
import { useApi } from '@/lib/web/workspace'
import { type TabName, tabNames, tabs } from './tabs'

const TYPING_PAUSE_MS = 250

export interface QueueView {
  tab: TabName
  q: string | undefined
  accountId: string | undefined
}

/** The view lives in the address, so that Back, a reload and a shared link all keep it. */
export function useQueueView(): QueueView {
  const query = useSearchParams()
  return {
    tab: tabNames.find((name) => name === query.get('tab')) ?? 'coming',
    q: query.get('q') || undefined,
    accountId: query.get('accountId') || undefined,
  }
}

export function QueueFilters({ tab, q = '', accountId = '' }: QueueView): ReactNode {
  const {
    failedPosts = 0,
    failedFollowUps = 0,
    troubledPosts = 0,
    heldPosts = 0,
  } = useAttention(useApi()).data ?? {}
  const open = failedPosts + failedFollowUps + troubledPosts + heldPosts
  const options = tabNames.map((value) => ({
    value,
    label: (
      <>
        {tabs[value].label}
        {value === 'attention' && open > 0 && <Badge tone="danger">{open}</Badge>}
      </>
    ),
  }))

  return (
    <div className="flex flex-wrap gap-2">
      <Segmented
        label="Show"
        options={options}
        value={tab}
        onChange={(name) => setQuery({ tab: name })}
        className="max-sm:w-full"
      />
      <SearchBox q={q} />
      <AccountFilter value={accountId} onChange={(id) => setQuery({ accountId: id })} className="w-40" />
    </div>
  )
}

function SearchBox({ q }: { q: string }): ReactNode {
  const [typed, setTyped] = useState<string>()
  const timer = useRef<number>(undefined)
  useEffect(() => () => clearTimeout(timer.current), [])

  function search(words: string): void {
    setTyped(words)
    clearTimeout(timer.current)
    timer.current = window.setTimeout(() => setQuery({ q: words }), TYPING_PAUSE_MS)
  }

  // Once the address has caught up it rules again, so a link that clears the search clears the box.
  if (typed === q) setTyped(undefined)

  return (
    <div className="relative min-w-36 flex-1">
      <Search className="pointer-events-none absolute top-3 left-3 size-4 text-muted" />
      <Input
        type="search"
        aria-label="Search posts"
        placeholder="Search"
        maxLength={300}
        value={typed ?? q}
        onChange={(event) => search(event.target.value)}
        className="pl-9"
      />
    </div>
  )
}
