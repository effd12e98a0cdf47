import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_THREAD_PARTS } from '@/lib/contract/content'
import { draftContentSchema } from '@/lib/contract/drafts'
import { type Composition, type Edit, newPart, toComposition, toContent } from './composition'
import { changeMedia, insertPart, joinWithPrevious, movePart, removePart, splitPart } from './edits'

const reshapings: ((key: number, index: number) => Edit)[] = [
  splitPart,
  joinWithPrevious,
  (key) => movePart(key, -1),
  (key) => movePart(key, 1),
  (_key, index) => insertPart(index, newPart()),
]

const parts = fc.array(
  fc.record({
    text: fc.nat(80).map((words) => 'Fresh rye. '.repeat(words)),
    media: fc.option(fc.constant([{ id: 'med_1' }]), { nil: undefined, freq: 2 }),
  }),
  { minLength: 1, maxLength: MAX_THREAD_PARTS, size: 'max' },
)

function inventory({ parts }: Composition) {
  return {
    letters: parts.map(({ text }) => text.replace(/\s/g, '')).join('').length,
    files: parts.flatMap(({ media = [] }) => media).length,
  }
}

test('reshaping a thread loses nothing, and always leaves a draft that can be saved', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...reshapings), fc.nat()), { maxLength: 30, size: 'max' })
  fc.assert(
    fc.property(parts, steps, (written, chosen) => {
      const before: Composition = { parts: written.map(newPart), settings: { accountIds: [] } }
      const after = chosen.reduce((composition, [reshape, pick]) => {
        const index = pick % composition.parts.length
        return reshape(composition.parts[index]?.key ?? 0, index)(composition)
      }, before)

      expect(inventory(after)).toEqual(inventory(before))
      expect(new Set(after.parts.map(({ key }) => key)).size).toBe(after.parts.length)
      const saved = draftContentSchema.parse(toContent(after))
      expect(toContent(toComposition(saved))).toEqual(toContent(after))
    }),
    { seed: 1 },
  )
})

test('the only part cannot be removed, and an upload for a removed part goes nowhere', () => {
  const [kept, removed] = [newPart(), newPart()]
  const composition = { parts: [kept], settings: { accountIds: [] } }
  expect(removePart(kept.key)(composition)).toEqual(composition)
  expect(changeMedia(removed.key, () => [{ id: 'med_1' }])(composition)).toEqual(composition)
})
