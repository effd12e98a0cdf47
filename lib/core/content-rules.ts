import { type ContentInput, type PartInput, partsOf } from '@/lib/contract/content'
import type { FieldError } from '@/lib/contract/problems'
import { textError } from './rich-text'
import { byteLength } from './text-spans'

/** What a PDS takes in one request. */
const MAX_COMMIT_BYTES = 1_000_000
/** Room in a commit for what preparation adds: to a part its facets, card, references and gates, to a file its blob. */
const BYTES_FOR_PART = 13_000
const BYTES_FOR_FILE = 300
/** Bounds the time that finding links and tags can take. */
const MAX_TYPED_IN_THREAD = 50_000

/** The path of a part's field, as errors name it. */
export function partPath(index: number, field: string): string {
  return index === 0 ? field : `thread.${index - 1}.${field}`
}

function partErrors({ text, media = [], link, quote }: PartInput, index: number): FieldError[] {
  const empty = !text.trim() && media.length === 0 && !link && !quote
  const errors = {
    text: empty ? 'Write something, or add media, a link or a quote.' : textError(text),
    link:
      link && media.length > 0 && 'A post holds media or a link card, not both. Put the link in the text.',
  }
  return Object.entries(errors).flatMap(([field, message]) =>
    message ? { path: partPath(index, field), message } : [],
  )
}

function commitBytes(input: ContentInput): number {
  const parts = partsOf<PartInput>(input)
  const files = parts.flatMap(({ media = [] }) => media.flatMap((file) => [file, ...(file.captions ?? [])]))
  return byteLength(JSON.stringify(input)) + parts.length * BYTES_FOR_PART + files.length * BYTES_FOR_FILE
}

/** All that can be held against content without looking at its files. */
export function contentErrors(input: ContentInput): FieldError[] {
  if (input.thread && commitBytes(input) > MAX_COMMIT_BYTES) {
    const message =
      'The thread is too large for Bluesky to take in one piece. Shorten its alt texts, or split it.'
    return [{ path: 'thread', message }]
  }
  if (
    input.thread &&
    partsOf<PartInput>(input).reduce((sum, { text }) => sum + text.length, 0) > MAX_TYPED_IN_THREAD
  ) {
    return [
      {
        path: 'thread',
        message: `A thread holds ${MAX_TYPED_IN_THREAD} characters in all, whole URLs included.`,
      },
    ]
  }
  const errors = partsOf<PartInput>(input).flatMap(partErrors)
  if (input.replyTo && input.replyGate) {
    errors.push({
      path: 'replyGate',
      message: "Only a conversation's first post sets who may reply. Leave this out.",
    })
  }
  return errors
}
