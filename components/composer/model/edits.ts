import { MAX_THREAD_PARTS, type PartInput } from '@/lib/contract/content'
import { type Attachment, type Edit, hasEmbed, newPart, type Part, type Settings } from './composition'
import { splitText } from './split-text'

export function changeSettings(change: Partial<Settings>): Edit {
  return (composition) => ({ ...composition, settings: { ...composition.settings, ...change } })
}

export function changePart(key: number, change: Partial<PartInput>): Edit {
  return atPart(key, (parts, index, part) => parts.with(index, { ...part, ...change }))
}

export function changeMedia(key: number, change: (media: Attachment[]) => Attachment[]): Edit {
  return atPart(key, (parts, index, part) => {
    const media = change(part.media ?? [])
    return parts.with(index, { ...part, media: media.length > 0 ? media : undefined })
  })
}

export function insertPart(index: number, part: Part): Edit {
  return ({ parts, settings }) => ({
    parts: parts.length < MAX_THREAD_PARTS ? parts.toSpliced(index, 0, part) : parts,
    settings,
  })
}

export function removePart(key: number): Edit {
  return atPart(key, (parts, index) => (parts.length > 1 ? parts.toSpliced(index, 1) : parts))
}

export function movePart(key: number, step: number): Edit {
  return atPart(key, (parts, index) => moved(parts, index, index + step))
}

/** What the part carries stays with its first piece. */
export function splitPart(key: number): Edit {
  return atPart(key, (parts, index, part) => {
    const [text = '', ...others] = splitText(part.text, MAX_THREAD_PARTS - parts.length + 1)
    return parts.toSpliced(index, 1, { ...part, text }, ...others.map((piece) => newPart({ text: piece })))
  })
}

/** A part that carries something is left alone: the one before may have no room for it. */
export function joinWithPrevious(key: number): Edit {
  return atPart(key, (parts, index, part) => {
    const previous = parts[index - 1]
    if (!previous || hasEmbed(part)) return parts
    const text = [previous.text, part.text].filter(Boolean).join(' ')
    return parts.toSpliced(index - 1, 2, { ...previous, text })
  })
}

export function moved<Item>(items: Item[], from: number, to: number): Item[] {
  if (to < 0 || to >= items.length) return items
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1))
}

function atPart(key: number, change: (parts: Part[], index: number, part: Part) => Part[]): Edit {
  return ({ parts, settings }) => {
    const index = parts.findIndex((part) => part.key === key)
    const part = parts[index]
    return { parts: part ? change(parts, index, part) : parts, settings }
  }
}
