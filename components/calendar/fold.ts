import type { Standing } from '@/components/posts/status-badge'
import { MINUTE } from '@/lib/core/durations'
import { type Item, isPlanned } from './items'
import { dayOf } from './period'

/** Stands for the posts that a crowded day or half hour has no room for. */
export interface Fold {
  kind: 'fold'
  key: string
  at: string
  count: number
  /** None of its neighbours is shown, so it is a total. */
  whole: boolean
  /** The one that matters most among them, so that a failure is never hidden. */
  status: Standing
}

/** A `tall` one has a line for its time and a line for its text. */
export type Tile = (Item | Fold) & { tall: boolean }

/** How much of the week's time a card covers. */
export const CARD_DURATION = 30 * MINUTE

const CARDS_SIDE_BY_SIDE = 2
const BY_URGENCY: Standing[] = [
  'failed',
  'partial',
  'held',
  'publishing',
  'scheduled',
  'published',
  'deleted',
]

/** Free slots get only the room that posts leave. Where posts do not fit, a fold counts the rest. */
function fit(group: Item[], room: number, keptBesideFold: number): (Item | Fold)[] {
  const planned = group.filter(isPlanned)
  if (planned.length <= room) {
    const slots = group.filter((item) => !isPlanned(item)).slice(0, room - planned.length)
    return group.filter((item) => isPlanned(item) || slots.includes(item))
  }
  // On a day that is half over, what is still to come matters more.
  const firstWaiting = planned.findIndex(({ status }) => status === 'scheduled')
  const start = Math.min(Math.max(firstWaiting, 0), planned.length - keptBesideFold)
  const kept = planned.splice(start, keptBesideFold)
  const at = planned[0]?.at ?? ''
  const status = BY_URGENCY.find((each) => planned.some((item) => item.status === each)) ?? 'cancelled'
  const whole = kept.length === 0
  return [...kept, { kind: 'fold', key: `fold@${at}`, at, count: planned.length, whole, status }]
}

/** The grid is given only what it can show, so a thousand posts cost it no more than a hundred. */
export function foldDays(items: Item[], linesPerDay: number): Tile[] {
  const days = Map.groupBy(items, ({ at }) => dayOf(at))
  return [...days.values()].flatMap((day) => {
    const posts = day.filter(isPlanned).length
    const isRoomy = 2 * posts <= linesPerDay
    const tiles = fit(day, isRoomy ? linesPerDay - posts : linesPerDay, Math.max(linesPerDay - 1, 0))
    return tiles.map((tile) => ({ ...tile, tall: isRoomy && tile.kind !== 'slot' }))
  })
}

export function foldOverlaps(items: Item[]): Tile[] {
  let groupStart = Number.NEGATIVE_INFINITY
  const groups = Map.groupBy(items, ({ at }) => {
    const time = Date.parse(at)
    if (time - groupStart >= CARD_DURATION || dayOf(time) !== dayOf(groupStart)) groupStart = time
    return groupStart
  })
  return [...groups.values()]
    .flatMap((group) => fit(group, CARDS_SIDE_BY_SIDE, 0))
    .map((tile) => ({ ...tile, tall: true }))
}
