import type { Part, PartInput } from '@/lib/contract/content'
import { analyseText } from './rich-text'

export interface CardLink {
  url: string
  title?: string
  description?: string
  mediaId?: string
}

/** The card that a part gets. A post holds a card or media, so media leaves no room for the text's last URL. */
export function cardLinkOf({ text, media, link }: Part | PartInput): CardLink | null {
  if (link !== undefined) return typeof link === 'string' ? { url: link } : link
  const url = media?.length ? null : analyseText(text).lastUrl
  return url ? { url } : null
}
