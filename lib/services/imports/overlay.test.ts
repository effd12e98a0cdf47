import { expect, test } from 'vitest'
import type { Content } from '@/lib/contract/content'
import type { ImportField } from '@/lib/contract/imports'
import { overlay } from './overlay'
import { toRowContent } from './row-content'

const image = (id: string) => [{ id, kind: 'image' as const, width: 1, height: 1, alt: id }]
const columns = (...fields: ImportField[]) => fields.map((field) => ({ field, header: field, sample: '' }))
const post: Content = {
  text: 'Splet',
  media: image('med_1'),
  thread: [
    { text: 'Two', media: image('med_2') },
    { text: 'Three', media: image('med_3') },
    { text: '', media: image('med_4') },
  ],
}

function threadAfter(...texts: string[]) {
  const { thread } = overlay(
    post,
    { text: 'Spelt', thread: texts.map((text) => ({ text })) },
    columns('text', 'thread'),
  )
  return thread?.map(({ text, media }) => `${text} ${media?.[0]?.id}`)
}

test('what has no column is kept, and what has an empty cell is removed', () => {
  expect(overlay(post, { text: 'Spelt' }, columns('text'))).toMatchObject({
    text: 'Spelt',
    media: [{ id: 'med_1' }],
    thread: { length: 3 },
  })
  expect(overlay(post, { text: 'Spelt' }, columns('text', 'media')).media).toBeUndefined()
})

test('each part keeps its own image, and one with no text survives an export', () => {
  expect(threadAfter(...toRowContent(post).thread)).toEqual(['Two med_2', 'Three med_3', ' med_4'])
  expect(threadAfter('Three')).toEqual(['Three med_3', ' med_4'])
  expect(threadAfter('Two', 'Third')).toEqual(['Two med_2', 'Third med_3', ' med_4'])
  expect(() => threadAfter('Third')).toThrow('no sure place')
})
