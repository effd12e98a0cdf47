import { analyseText, type Span } from '@/lib/core/rich-text'

/** Cuts text into pieces that each fit in a post. What is left after `maxPieces` stays in the last one. */
export function splitText(text: string, maxPieces: number): string[] {
  const pieces: string[] = []
  let rest = text.trim()
  while (pieces.length < maxPieces - 1) {
    const { overflowAt, spans } = analyseText(rest)
    if (!overflowAt) break
    const cut = bestCut(rest, overflowAt, spans)
    pieces.push(rest.slice(0, cut).trimEnd())
    rest = rest.slice(cut).trimStart()
  }
  return [...pieces, rest]
}

/** The last end of a sentence that fits, or else the last space, or else the last whole character. */
function bestCut(text: string, limit: number, spans: Span[]): number {
  const sentenceEnds: number[] = []
  for (const { index, segment } of new Intl.Segmenter(undefined, { granularity: 'sentence' }).segment(text)) {
    const end = index + segment.trimEnd().length
    if (end > limit) break
    sentenceEnds.push(end)
  }
  const spaces = Array.from(text.slice(0, limit + 1).matchAll(/\s/g), ({ index }) => index)
  const isOutsideSpans = (cut: number): boolean => !spans.some(({ start, end }) => start < cut && cut < end)
  return sentenceEnds.findLast(isOutsideSpans) ?? spaces.at(-1) ?? limit
}
