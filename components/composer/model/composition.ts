import { type PartInput, partsOf } from '@/lib/contract/content'
import type { DraftContent } from '@/lib/contract/drafts'

export type Attachment = NonNullable<PartInput['media']>[number]

/** The key follows a part when it is moved, so that its field and its uploads do too. It is never saved. */
export type Part = PartInput & { key: number }

export type Settings = Omit<DraftContent, keyof PartInput | 'thread'>

/** A draft's content in the shape that is edited: the first part is one among the others. */
export interface Composition {
  parts: Part[]
  settings: Settings
}

export type Edit = (composition: Composition) => Composition

let lastKey = 0

export function newPart({ text, media, link, quote }: PartInput = { text: '' }): Part {
  return { key: ++lastKey, text, media, link, quote }
}

export function toComposition(content: DraftContent): Composition {
  const { text, media, link, quote, thread, ...settings } = content
  return { parts: partsOf<PartInput>(content).map(newPart), settings }
}

export function toContent({ parts, settings }: Composition): DraftContent {
  const [first = { text: '' }, ...thread] = parts.map(({ key, ...part }) => part)
  return { ...settings, ...first, thread: thread.length > 0 ? thread : undefined }
}

export function hasEmbed({ media, link, quote }: PartInput): boolean {
  return Boolean(media?.length || link || quote)
}

export function isBlank(part: PartInput): boolean {
  return part.text.trim() === '' && !hasEmbed(part)
}
