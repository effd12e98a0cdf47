import { type Content, type ContentInput, type PartInput, toContentInput } from '@/lib/contract/content'
import type { ImportColumn, ImportField } from '@/lib/contract/imports'
import { invalid } from '@/lib/contract/problems'
import { urlOf } from './row-content'

/** A changed row keeps what its post has and its file cannot say: a quote, labels, whatever has no column. */
export function overlay(earlier: Content, row: ContentInput, columns: ImportColumn[]): ContentInput {
  const has = (wanted: ImportField): boolean => columns.some(({ field }) => field === wanted)
  const kept = toContentInput(earlier)
  const media = row.media?.map((file) => {
    const known = kept.media?.find(({ id }) => id === file.id)
    return has('alt') ? { ...known, ...file } : { ...file, ...known }
  })
  const keepsLink = has('link') ? urlOf(kept.link) === row.link : !media
  return {
    ...kept,
    text: row.text,
    media: has('media') ? media : kept.media,
    link: keepsLink ? kept.link : row.link,
    thread: has('thread') ? overlayThread(kept.thread ?? [], row.thread ?? []) : kept.thread,
  }
}

/** Each part keeps its own media: it is known by its text or, if that was reworded, by its place among the rest. */
function overlayThread(kept: PartInput[], written: PartInput[]): PartInput[] | undefined {
  const unmatched = kept.filter(({ text }) => text.trim())
  const matches = written.map(({ text }) => {
    const index = unmatched.findIndex((part) => part.text === text)
    return index < 0 ? undefined : unmatched.splice(index, 1)[0]
  })
  const reworded = matches.filter((match) => !match).length
  const pairsUp = reworded === unmatched.length
  if (
    reworded > 0 &&
    !pairsUp &&
    unmatched.some(({ media, link, quote }) => media?.length || link || quote)
  ) {
    const message =
      'Parts were both reworded and added or removed, so their media and links have no sure place. Do one at a time.'
    throw invalid([{ path: 'thread', message }])
  }

  const parts = written.map((part, index) => matches[index] ?? { ...(pairsUp && unmatched.shift()), ...part })
  // A part with no text cannot stand in a cell.
  for (const [index, part] of kept.entries()) if (!part.text.trim()) parts.splice(index, 0, part)
  return parts.length > 0 ? parts : undefined
}
