import { analyseText } from '@/lib/core/rich-text'
import { type Composition, isBlank } from './composition'
import { writtenParts } from './request'

export interface Obstacle {
  message: string
  /** The index of the part to mend. */
  part?: number
}

/** What is plain on the screen and needs no request to find. The API has the last word on everything. */
export function findObstacle(composition: Composition, isUploading: boolean): Obstacle | undefined {
  if (isUploading) return { message: 'Wait for the upload to finish, or cancel it.' }
  const parts = writtenParts(composition)
  if (parts.length === 0) return { message: 'Write something first.', part: 0 }

  for (const [index, part] of parts.entries()) {
    const name = parts.length > 1 ? `Part ${index + 1}` : 'The text'
    if (isBlank(part)) return { message: `${name} is empty. Write it or remove it.`, part: index }
    if (analyseText(part.text.trim()).overflowAt !== null) {
      return { message: `${name} is too long. Shorten it or split it.`, part: index }
    }
  }
  return composition.settings.accountIds.length === 0 ? { message: 'Choose an account.' } : undefined
}
