import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { newCopy } from './copy'
import { browserJournal } from './journal'

/** As in a browser, its items are its own properties. */
function createStorage() {
  const items: Record<string, string> = Object.create({
    getItem: (name: string) => items[name] ?? null,
    setItem: (name: string, value: string) => Reflect.set(items, name, value),
    removeItem: (name: string) => delete items[name],
  })
  return items
}

const openTab = () => vi.stubGlobal('sessionStorage', createStorage())
const journal = browserJournal('prj_1')
const blank = { accountIds: [], text: '' }
const version = (text: string) => ({ copy: newCopy(blank, 'drf_1'), content: { ...blank, text } })

beforeEach(() => {
  vi.stubGlobal('localStorage', createStorage())
  openTab()
})
afterEach(() => {
  vi.unstubAllGlobals()
})

test('a tab takes back its own text, and leaves that of another', () => {
  journal.write({ key: 'a', ...version('Theirs') })
  openTab()
  journal.write({ key: 'b', ...version('Mine') })
  const taken = journal.take('drf_1', null)
  expect(taken?.content.text).toBe('Mine')
  journal.remove(taken?.key ?? '')
  expect(journal.entries()).toMatchObject([{ content: { text: 'Theirs' } }])
})

test('an entry is known by the name that it is stored under, so none is left behind', () => {
  localStorage.setItem('tidings:draft:prj_1:drf_1', JSON.stringify(version('Kept')))
  const taken = journal.take('drf_1', null)
  expect(taken?.content.text).toBe('Kept')
  expect(journal.entries()).toEqual([taken])
})
