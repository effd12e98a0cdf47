import clsx from 'clsx'
import type { ReactNode } from 'react'
import { countOf } from '@/lib/core/format'
import { MAX_GRAPHEMES, MAX_TEXT_BYTES, type TextAnalysis } from '@/lib/core/rich-text'

const NEARLY_FULL = 0.9

export function CounterRing({ id, analysis }: { id: string; analysis: TextAnalysis }): ReactNode {
  const { graphemes, bytes } = analysis
  const used = Math.max(graphemes / MAX_GRAPHEMES, bytes / MAX_TEXT_BYTES)
  // Joined emoji, such as families, can run out of bytes well before they run out of characters.
  const isByBytes = bytes > MAX_TEXT_BYTES && graphemes <= MAX_GRAPHEMES
  const left = isByBytes ? MAX_TEXT_BYTES - bytes : MAX_GRAPHEMES - graphemes
  const amount = countOf(Math.abs(left), isByBytes ? 'byte' : 'character')
  const summary = `${amount} ${left < 0 ? 'too many' : 'left'}`
  const warning = used > 1 ? 'text-danger' : used >= NEARLY_FULL && 'text-warning'

  return (
    <span
      title={summary}
      className={clsx(
        'ml-auto flex items-center gap-1.5 text-sm tabular-nums',
        warning ? `font-semibold ${warning}` : 'text-muted',
      )}
    >
      <span id={id} hidden>
        {summary}
      </span>
      <span aria-hidden>{left}</span>
      <svg
        aria-hidden
        viewBox="0 0 24 24"
        fill="none"
        strokeWidth={3}
        className="size-5.5 shrink-0 -rotate-90"
      >
        <circle cx={12} cy={12} r={10} className="stroke-line" />
        <circle
          cx={12}
          cy={12}
          r={10}
          pathLength={1}
          strokeDasharray={`${Math.min(used, 1)} 1`}
          className={warning ? 'stroke-current' : 'stroke-accent'}
        />
      </svg>
    </span>
  )
}
