import { UnicodeString } from '@bsky/sdk/richtext'
import { byteLength, detectSpans, type TypedSpan } from './text-spans'

export const MAX_GRAPHEMES = 300
export const MAX_TEXT_BYTES = 3000

export interface Span extends TypedSpan {
  /** The span as it is posted: a link is shortened. */
  shown: string
  /** UTF-8 offsets in the posted text, as a facet needs them. */
  byteStart: number
  byteEnd: number
}

export interface TextAnalysis {
  /** The text as it is posted. The counts are of this. */
  text: string
  graphemes: number
  bytes: number
  spans: Span[]
  /** The index in the typed text from which it is over a limit, or null if it fits. */
  overflowAt: number | null
  /** What the card is made from when none is named. */
  lastUrl: string | null
}

/** Leaves room for long URLs. Anything longer is refused unread. */
const MAX_TYPED_LENGTH = 6000
const LONGEST_WHOLE_PATH = 15
const SHORTENED_PATH = 13

/** As the official app shows a link. One typed without a scheme stays as it is. */
function shortenUrl(typed: string): string {
  if (!/^https?:\/\//i.test(typed)) return typed
  const { host, pathname, search, hash } = new URL(typed)
  const path = (pathname === '/' ? '' : pathname) + search + hash
  return host + (path.length > LONGEST_WHOLE_PATH ? `${path.slice(0, SHORTENED_PATH)}...` : path)
}

/** The index of the first grapheme that does not fit. */
function firstOverflow(posted: string): number {
  let graphemes = 0
  let bytes = 0
  for (const { segment, index } of new Intl.Segmenter().segment(posted)) {
    bytes += byteLength(segment)
    if (++graphemes > MAX_GRAPHEMES || bytes > MAX_TEXT_BYTES) return index
  }
  return posted.length
}

/** Maps an index of the posted text back. One inside a shortened link becomes the link's start. */
function typedIndex(postedIndex: number, spans: Span[]): number {
  let index = postedIndex
  for (const { start, end, shown } of spans) {
    const removed = end - start - shown.length
    if (index < start + shown.length) return removed === 0 ? index : Math.min(index, start)
    index += removed
  }
  return index
}

/** The one count of a post's text: the composer's ring, the API's check and the record all use it. */
export function analyseText(typed: string): TextAnalysis {
  const spans: Span[] = []
  let text = ''
  for (const span of detectSpans(typed)) {
    const previous = spans.at(-1)
    const between = typed.slice(previous?.end ?? 0, span.start)
    const written = typed.slice(span.start, span.end)
    const shown = span.kind === 'link' ? shortenUrl(written) : written
    const byteStart = (previous?.byteEnd ?? 0) + byteLength(between)
    spans.push({ ...span, shown, byteStart, byteEnd: byteStart + byteLength(shown) })
    text += between + shown
  }
  text += typed.slice(spans.at(-1)?.end ?? 0)

  const { graphemeLength: graphemes, length: bytes } = new UnicodeString(text)
  const fits = graphemes <= MAX_GRAPHEMES && bytes <= MAX_TEXT_BYTES
  return {
    text,
    graphemes,
    bytes,
    spans,
    overflowAt: fits ? null : typedIndex(firstOverflow(text), spans),
    lastUrl: spans.findLast(({ kind }) => kind === 'link')?.value ?? null,
  }
}

/** Why Bluesky would refuse this text, if it would. */
export function textError(typed: string): string | undefined {
  // Without a scheme nothing is rewritten, and this few code units pass neither limit.
  if (typed.length <= MAX_GRAPHEMES && !typed.includes('://')) return undefined
  if (typed.length > MAX_TYPED_LENGTH) {
    return `The text has ${typed.length} characters, far more than the ${MAX_GRAPHEMES} that Bluesky allows. Make it a thread.`
  }
  const { graphemes, bytes } = analyseText(typed)
  if (graphemes > MAX_GRAPHEMES) {
    return `The text has ${graphemes} characters, and Bluesky allows ${MAX_GRAPHEMES}. Shorten it or make it a thread.`
  }
  if (bytes <= MAX_TEXT_BYTES) return undefined
  return `The text takes ${bytes} bytes, and Bluesky allows ${MAX_TEXT_BYTES}. Shorten it or make it a thread.`
}
