import { isSeriesId } from '@/components/posts/post-rules'
import type { Standing } from '@/components/posts/status-badge'
import type { CalendarEntry } from '@/lib/contract/post'
import type { Occurrence } from '@/lib/contract/series'
import type { FreeSlot } from '@/lib/contract/slots'

interface Placed {
  key: string
  at: string
  accountIds: string[]
}

interface Written extends Placed {
  text: string
  status: Standing
  seriesId: string | undefined
  /** It is shown at its new time, which the server has yet to confirm. */
  moving?: boolean
}

interface PostItem extends Written {
  kind: 'post'
}

/** A repeat of a series that is not a post yet. */
export interface OccurrenceItem extends Written {
  kind: 'occurrence'
  seriesId: string
}

interface SlotItem extends Placed {
  kind: 'slot'
}

export type PlannedItem = PostItem | OccurrenceItem

/** Whatever has a place on the calendar. */
export type Item = PlannedItem | SlotItem

export function postItem(entry: Omit<CalendarEntry, 'parts' | 'mediaCount'>): PostItem {
  const { id, dueAt, accountIds, excerpt, held, deleted, sourceId } = entry
  const status = held ? 'held' : deleted ? 'deleted' : entry.status
  const seriesId = isSeriesId(sourceId) ? sourceId : undefined
  return { kind: 'post', key: id, at: dueAt, accountIds, text: excerpt, status, seriesId }
}

export function occurrenceKey({ seriesId, occursAt }: Pick<Occurrence, 'seriesId' | 'occursAt'>): string {
  return `${seriesId}@${occursAt}`
}

export function occurrenceItem(occurrence: Occurrence): OccurrenceItem {
  const { seriesId, occursAt, accountIds, excerpt } = occurrence
  const key = occurrenceKey(occurrence)
  return { kind: 'occurrence', key, at: occursAt, accountIds, text: excerpt, status: 'scheduled', seriesId }
}

export function slotItem({ at, accountIds }: FreeSlot): SlotItem {
  return { kind: 'slot', key: `slot@${at}`, at, accountIds }
}

export function isPlanned(item: Item): item is PlannedItem {
  return item.kind !== 'slot'
}

export function isMovable(item: Item): boolean {
  return isPlanned(item) && (item.status === 'scheduled' || item.status === 'held') && !item.moving
}

/** In order of time, with those that are being moved already at their new times. */
export function arrange(items: Item[], moves: ReadonlyMap<string, string>): Item[] {
  return items
    .map((item) => {
      const at = moves.get(item.key)
      return at ? { ...item, at, moving: true } : item
    })
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
}
