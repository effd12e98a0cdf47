import { contentInputSchema } from '@/lib/contract/content'
import type { ImportColumn, ImportField } from '@/lib/contract/imports'
import { parseInput } from '@/lib/contract/parse-input'
import { type FieldError, invalid, isRefused } from '@/lib/contract/problems'
import { contentErrors } from '@/lib/core/content-rules'
import { cellError } from '@/lib/spreadsheets/read-row'
import type { Actor } from '../actor'
import { planPost } from '../posts/plan'
import type { Entry } from './entry'

const FIELD_OF_PATH: [RegExp, ImportField][] = [
  [/^thread/, 'thread'],
  [/^media.*alt$/, 'alt'],
  [/^media/, 'media'],
  [/^link/, 'link'],
  [/^publishAt/, 'publishAt'],
  [/^account/, 'account'],
]

/** Throws what `POST /posts` would, short of fetching media. */
export function checkEntry(actor: Actor, { content, audience, publishAt }: Entry): void {
  parseInput(contentInputSchema, content)
  const errors = contentErrors(content)
  if (errors.length > 0) throw invalid(errors)
  if (!publishAt) return

  if (audience.accounts.length === 0)
    throw invalid([
      {
        path: 'account',
        message: 'It names no account. Choose one for the import, or add an "account" column.',
      },
    ])
  if (publishAt < new Date())
    throw invalid([
      { path: 'publishAt', message: `${publishAt.toISOString()} is in the past. Choose a later time.` },
    ])
  const unfetched = content.media?.map(({ alt = '' }) => ({
    id: '',
    kind: 'image' as const,
    width: 0,
    height: 0,
    alt,
  }))
  planPost(actor, { audience, publishAt, content: { text: content.text, media: unfetched } })
}

/** Marks a row with a refusal, told by its row and column. Anything else that went wrong is thrown again. */
export function refuse(entry: Entry, columns: ImportColumn[], error: unknown): void {
  if (!isRefused(error)) throw error
  const place = ({ path, message }: FieldError): FieldError =>
    cellError(
      columns,
      entry.source.row,
      FIELD_OF_PATH.find(([start]) => start.test(path))?.[1] ?? 'text',
      message,
    )
  entry.status = 'invalid'
  entry.errors = (error.errors ?? [{ path: '', message: error.message }]).map(place)
}
