import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { postStatuses } from '@/lib/contract/post'
import { MINUTE } from '@/lib/core/durations'
import { foldDays, foldOverlaps, type Tile } from './fold'
import { arrange, type Item, isPlanned, postItem, slotItem } from './items'
import { dayOf } from './period'

const start = Date.parse('2027-03-01T00:00')
const itemLists = fc
  .array(fc.tuple(fc.nat(3 * 24 * 60), fc.constantFrom(...postStatuses, 'slot')), {
    maxLength: 120,
    size: 'max',
  })
  .map((seeds) =>
    seeds.map(([minutes, status], index): Item => {
      const at = new Date(start + minutes * MINUTE).toISOString()
      if (status === 'slot') return slotItem({ at, accountIds: [] })
      return postItem({ id: `post_${index}`, dueAt: at, status, excerpt: '', accountIds: [], sourceId: null })
    }),
  )
  .map((items) => arrange(items, new Map()))

function postsIn(tiles: Tile[]): number {
  return tiles.reduce((sum, tile) => sum + (tile.kind === 'fold' ? tile.count : Number(isPlanned(tile))), 0)
}

const hasFailure = (all: (Item | Tile)[]) =>
  all.some((each) => each.kind !== 'slot' && each.status === 'failed')

test.each([
  ['a month', (items: Item[]) => foldDays(items, 4), 4],
  ["a phone's month", (items: Item[]) => foldDays(items, 0), 1],
  ['a week', foldOverlaps, 2 * 48],
])('in %s every post is shown or counted on its own day, and no failure is hidden', (_, fold, mostPerDay) => {
  fc.assert(
    fc.property(itemLists, (items) => {
      const tilesByDay = Map.groupBy(fold(items), ({ at }) => dayOf(at))
      for (const [day, itemsOfDay] of Map.groupBy(items, ({ at }) => dayOf(at))) {
        const tiles = tilesByDay.get(day) ?? []
        expect(postsIn(tiles)).toBe(itemsOfDay.filter(isPlanned).length)
        expect(tiles.length).toBeLessThanOrEqual(mostPerDay)
        expect(hasFailure(tiles)).toBe(hasFailure(itemsOfDay))
      }
    }),
    { seed: 1 },
  )
})
