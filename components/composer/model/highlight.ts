import type { TextAnalysis } from '@/lib/core/rich-text'

export interface Run {
  start: number
  text: string
  /** It is part of a link, a mention or a tag. */
  linked: boolean
  over: boolean
}

/** Cuts the typed text wherever its look changes. */
export function toRuns(typed: string, { spans, overflowAt }: TextAnalysis): Run[] {
  const limit = overflowAt ?? typed.length
  const edges = new Set([0, limit, typed.length, ...spans.flatMap(({ start, end }) => [start, end])])
  const sorted = [...edges].sort((left, right) => left - right)
  let next = 0
  return sorted.slice(0, -1).map((start, index) => {
    if (spans[next]?.end === start) next++
    const linked = (spans[next]?.start ?? typed.length) <= start
    return { start, text: typed.slice(start, sorted[index + 1]), linked, over: start >= limit }
  })
}
