import { CASHTAG_REGEX, MENTION_REGEX, TAG_REGEX, UnicodeString, URL_REGEX } from '@bsky/sdk/richtext'
import tlds from 'tlds' with { type: 'json' }

/** A link, mention or tag. `start` and `end` index the typed text as JavaScript does. */
export interface TypedSpan {
  kind: 'link' | 'mention' | 'tag'
  /** The whole URL, the handle in lower case, or the tag without its `#`. */
  value: string
  start: number
  end: number
}

/** What one match of a pattern amounts to, with its length in the text. */
type Found = (Pick<TypedSpan, 'kind' | 'value'> & { length: number }) | undefined

const MAX_TAG_GRAPHEMES = 64
const MAX_TAG_BYTES = 640
const TOP_LEVEL_DOMAINS = new Set(tlds)
const encoder = new TextEncoder()

export function byteLength(text: string): number {
  return encoder.encode(text).length
}

function isDomain(name: string): boolean {
  return name.includes('.') && TOP_LEVEL_DOMAINS.has(name.slice(name.lastIndexOf('.') + 1))
}

function readMention([, , , handle = '']: RegExpExecArray): Found {
  if (!isDomain(handle) && !handle.endsWith('.test')) return undefined
  return { kind: 'mention', value: handle.toLowerCase(), length: 1 + handle.length }
}

function readLink({ 2: word = '', groups }: RegExpExecArray): Found {
  const hasScheme = /^https?:\/\//.test(word)
  if (!hasScheme && !isDomain(groups?.domain ?? '')) return undefined
  const written = word.replace(word.includes('(') ? /[.,;:!?]$/ : /\)?[.,;:!?]$|\)$/, '')
  const value = hasScheme ? written : `https://${written}`
  return URL.canParse(value) ? { kind: 'link', value, length: written.length } : undefined
}

function readHashtag([, , word = '']: RegExpExecArray): Found {
  const value = word.replace(/(?<!\p{P})\p{P}+$/u, '')
  const fits =
    value.length <= MAX_TAG_GRAPHEMES ||
    (byteLength(value) <= MAX_TAG_BYTES && new UnicodeString(value).graphemeLength <= MAX_TAG_GRAPHEMES)
  return value && fits ? { kind: 'tag', value, length: 1 + value.length } : undefined
}

function readCashtag([, , ticker = '']: RegExpExecArray): Found {
  return { kind: 'tag', value: `$${ticker.toUpperCase()}`, length: 1 + ticker.length }
}

/** Each pattern's first group is what leads up to the span. */
const READERS = [
  [MENTION_REGEX, readMention],
  [URL_REGEX, readLink],
  [TAG_REGEX, readHashtag],
  [CASHTAG_REGEX, readCashtag],
] as const

/**
 * What Bluesky's own library detects, in order and without overlaps. Only its patterns are used: it searches every
 * top-level domain for each word, which lets one thread hold the event loop for half a second.
 */
export function detectSpans(text: string): TypedSpan[] {
  const spans: TypedSpan[] = []
  for (const [pattern, read] of READERS) {
    for (const match of text.matchAll(pattern)) {
      const found = read(match)
      const start = match.index + (match[1]?.length ?? 0)
      if (found) spans.push({ kind: found.kind, value: found.value, start, end: start + found.length })
    }
  }
  const apart: TypedSpan[] = []
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    if (span.start >= (apart.at(-1)?.end ?? 0)) apart.push(span)
  }
  return apart
}
