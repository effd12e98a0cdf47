import type { ContentInput } from '@/lib/contract/content'
import type { ImportRow, ImportRowStatus } from '@/lib/contract/imports'
import type { FieldError } from '@/lib/contract/problems'
import type { SheetRow } from '@/lib/spreadsheets/read-row'
import type { Audience } from '../posts/audience'
import type { Earlier } from './earlier'

/** A row on its way through an import. Each stage fills in more of it. */
export interface Entry {
  source: SheetRow
  audience: Audience
  accountIds: string[]
  content: ContentInput
  /** A hash of the row as it was written, whatever slot it is given. */
  fingerprint: string
  /** Higher than that of any post that this row made before. */
  revision: number
  status: ImportRowStatus
  errors: FieldError[]
  note?: string
  /** Null: a draft. */
  publishAt: Date | null
  /** It has no time of its own, and is given a free slot if there is one. */
  needsSlot: boolean
  postId?: string
  /** What an earlier version of the row became. */
  earlier?: Earlier
}

export function importKey({ fingerprint, revision }: Pick<Entry, 'fingerprint' | 'revision'>): string {
  return `import:${fingerprint}:${revision}`
}

export function toImportRow(entry: Entry): ImportRow {
  const { source, content, earlier, publishAt, status } = entry
  const replaces = status === 'changed' || status === 'replaced'
  return {
    row: source.row,
    text: content.text,
    publishAt: publishAt?.toISOString() ?? null,
    status,
    errors: entry.errors,
    placement: source.time || status === 'invalid' ? 'time' : publishAt ? 'slot' : 'draft',
    accountIds: entry.accountIds,
    media: source.media.length > 0 ? source.media : undefined,
    link: typeof content.link === 'string' ? content.link : undefined,
    thread: source.thread.length > 0 ? source.thread : undefined,
    note: entry.note ?? source.time?.note,
    postId: entry.postId,
    previous:
      earlier && replaces
        ? {
            postId: earlier.post?.id ?? null,
            text: earlier.text,
            publishAt: earlier.post?.dueAt.toISOString() ?? null,
          }
        : undefined,
  }
}
