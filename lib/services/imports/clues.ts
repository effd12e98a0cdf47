import { type Earlier, isWaiting } from './earlier'
import type { Entry } from './entry'
import { digest } from './row-content'

/** One way to know a row again after it was edited. */
export interface Clue {
  trait: 'externalId' | 'publishAt' | 'writtenTime' | 'undatedText' | 'origin'
  of(entry: Entry, index: number, entries: Entry[]): string | undefined
  fits?(entry: Entry, earlier: Earlier): boolean
}

/** The surest first. */
export const CLUES: Clue[] = [
  { trait: 'externalId', of: ({ source }) => source.id },
  { trait: 'publishAt', of: ({ source }) => source.time?.instant.toISOString() },
  // The same file, with the zone put right.
  { trait: 'writtenTime', of: ({ source }) => source.time?.written, fits: hasSameText },
  // A row that had no date, and now has one or other media.
  { trait: 'undatedText', of: ({ source }) => digest(source.text), fits: (_, earlier) => isWaiting(earlier) },
  // Beside rows that are known again, one with no date has been reworded, or one with a date has been moved.
  {
    trait: 'origin',
    of: originByNeighbour,
    fits: (entry, earlier) =>
      entry.source.time ? hasSameText(entry, earlier) && isWaiting(earlier) : !earlier.publishAt,
  },
]

/** Rows with different ids are different. So are rows for different accounts, unless an id in the file says not. */
export function mayBeTheSame({ source, accountIds }: Entry, earlier: Earlier): boolean {
  if (source.id && earlier.externalId && source.id !== earlier.externalId) return false
  if (source.id === earlier.externalId && source.accounts.length > 0) return true
  return isForAnyOf(earlier, new Set(accountIds))
}

/** A draft may have no account yet. */
export function isForAnyOf({ accountIds }: Pick<Earlier, 'accountIds'>, wanted: Set<string>): boolean {
  return accountIds.length === 0 || accountIds.some((id) => wanted.has(id))
}

const NEIGHBOURS = [-1, 1, -2, 2, -3, 3]

function originByNeighbour({ source }: Entry, index: number, entries: Entry[]): string | undefined {
  for (const offset of NEIGHBOURS) {
    const neighbour = entries[index + offset]
    const [importId, row] = neighbour?.earlier?.origin?.split(':') ?? []
    if (neighbour && importId) return `${importId}:${Number(row) + source.row - neighbour.source.row}`
  }
  return undefined
}

function hasSameText({ content }: Entry, earlier: Earlier): boolean {
  return content.text === earlier.text
}
