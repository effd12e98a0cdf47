import type { PartInput } from '@/lib/contract/content'
import type { DraftContent } from '@/lib/contract/drafts'
import { parsePostUrl } from '@/lib/core/post-url'
import { analyseText } from '@/lib/core/rich-text'
import { type Composition, isBlank, type Part, toContent } from './composition'

/** The page whose card the part shows. Media takes a card's place, and a Bluesky post is quoted instead. */
export function cardUrlOf({ media, link }: PartInput, lastUrl: string | null): string | null {
  if (media?.length || link === null) return null
  if (link) return typeof link === 'string' ? link : link.url
  return lastUrl && !parsePostUrl(lastUrl) ? lastUrl : null
}

/** A part that was added and never written is not meant to be posted. */
export function writtenParts({ parts }: Composition): Part[] {
  return parts.slice(0, parts.findLastIndex((part) => !isBlank(part)) + 1)
}

/** What to send so that the post is what the screen shows. The same draft always gives the same request. */
export function toRequest(composition: Composition): DraftContent {
  const parts = writtenParts(composition).map((part) => {
    const text = part.text.trim()
    return { ...part, text, link: cardUrlOf(part, analyseText(text).lastUrl) ? part.link : null }
  })
  const { settings } = composition
  // Only the post that begins a thread can limit its replies.
  return toContent({ parts, settings: settings.replyTo ? { ...settings, replyGate: undefined } : settings })
}
