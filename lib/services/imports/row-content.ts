import { hash } from 'node:crypto'
import type { Content, ContentInput } from '@/lib/contract/content'
import { SECOND } from '@/lib/core/durations'
import type { RowContent } from '@/lib/spreadsheets/read-row'
import { isFilled } from '@/lib/spreadsheets/sheet'

export function digest(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22)
}

/** To the second, which is all that a spreadsheet keeps. */
export function rowFingerprint(
  { text, media, link, thread }: RowContent,
  id: string | undefined,
  accountIds: string[],
  time: Date | undefined,
): string {
  const seconds = time && Math.floor(time.getTime() / SECOND)
  return digest([id, accountIds.toSorted(), seconds, text, media, link === null ? false : link, thread])
}

export function fromRowContent({ text, media, link, thread }: RowContent): ContentInput {
  const hasMedia = media.length > 0
  return {
    // Bluesky shows media or a card. Other tools' files give both, and mean the link to be in the text.
    text: hasMedia && link && !text.includes(link) ? `${text} ${link}`.trim() : text,
    media: hasMedia
      ? media.map(({ url, alt }) => (url.startsWith('med_') ? { id: url, alt } : { url, alt }))
      : undefined,
    link: hasMedia ? undefined : link,
    thread: thread.length > 0 ? thread.map((part) => ({ text: part })) : undefined,
  }
}

export function toRowContent({ text, media = [], link, thread = [] }: Content): RowContent {
  return {
    text,
    media: media.map(({ id, alt }) => ({ url: id, alt: alt.trim() })),
    link: urlOf(link),
    thread: thread.map((part) => part.text).filter(isFilled),
  }
}

export function urlOf(link: Content['link']): RowContent['link'] {
  return link && typeof link === 'object' ? link.url : link
}
