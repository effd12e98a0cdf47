import type { ReactNode } from 'react'
import { useHandleOf } from '@/components/posts/account-avatar'
import { type PartInput, partsOf } from '@/lib/contract/content'
import type { DraftContent } from '@/lib/contract/drafts'
import { countOf, formatList } from '@/lib/core/format'
import { formatDateTime } from '@/lib/web/time'

/** What a draft holds besides its text, in one line. */
export function DraftFacts({ content, note }: { content: DraftContent; note?: string }): ReactNode {
  const handleOf = useHandleOf()
  const parts = partsOf<PartInput>(content)
  const files = parts.flatMap(({ media = [] }) => media).length
  const facts = [
    formatList(content.accountIds.map(handleOf)),
    parts.length > 1 && countOf(parts.length, 'part'),
    files > 0 && countOf(files, 'file'),
    content.publishAt && `for ${formatDateTime(content.publishAt)}`,
    content.recurrence && 'repeats',
    content.replaces && 'an edit of a scheduled post',
    note,
  ]
  return <p className="wrap-anywhere text-muted text-sm">{facts.filter(Boolean).join(' · ')}</p>
}
