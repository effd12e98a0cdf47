import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Draft, DraftContent } from '@/lib/contract/drafts'
import { Problem } from '@/lib/contract/problems'
import { sameJson } from '@/lib/core/same-json'
import { changePart } from '../model/edits'
import { copyOf, type DraftCopy, newCopy } from './copy'
import type { DraftServer, JournalEntry } from './ports'
import { DraftSession } from './session'

type Fault = 'none' | 'lost request' | 'lost reply' | 'late'

/** The API's rules for drafts and keys, behind a line that fails to order. e2e/ui tries the real ones. */
function createWorld() {
  const drafts = new Map<string, Draft>()
  const posts = new Map<string, DraftContent>()
  const world = { drafts, posts, faults: [] as Fault[], late: [] as (() => unknown)[] }

  function load(id: string) {
    const draft = drafts.get(id)
    return draft && { ...draft, usedBy: posts.has(draft.idempotencyKey) ? `post_${id}` : null }
  }
  function save({ id, idempotencyKey, revision }: DraftCopy, content: DraftContent) {
    const stored = drafts.get(id)
    if (!sameJson(stored?.content, content)) {
      if (stored && stored.revision !== revision) throw new Problem('draft_conflict', 'Changed elsewhere.')
      drafts.set(id, { id, idempotencyKey, revision: revision + 1, content } as Draft)
    }
    return load(id) as Draft
  }
  function submit({ id, idempotencyKey }: DraftCopy, request: DraftContent) {
    if (!posts.has(idempotencyKey)) posts.set(idempotencyKey, request)
    return { id: `post_${id}`, differs: !sameJson(posts.get(idempotencyKey), request) }
  }
  async function call<Result>(handle: () => Result) {
    const fault = world.faults.shift() ?? 'none'
    if (fault === 'none') return handle()
    if (fault === 'lost reply')
      await Promise.resolve()
        .then(handle)
        .catch(() => {})
    if (fault === 'late') world.late.push(handle)
    throw new Problem('unavailable', 'No answer.')
  }
  const server: DraftServer = {
    load: (id) => call(() => load(id)),
    save: (copy, content) => call(() => save(copy, content)),
    submit: (copy, request) => call(() => submit(copy, request)),
    compare: (copy, request) => call(() => submit(copy, request)),
  }
  const landLate = () => Promise.allSettled(world.late.splice(0).map(async (handle) => handle()))

  function openTab(draftId: string) {
    const entries = new Map<string, JournalEntry>()
    const journal = {
      write: (entry: JournalEntry) => entries.set(entry.key, structuredClone(entry)),
      remove: (key: string) => entries.delete(key),
    }
    function open(id: string | undefined) {
      const draft = load(id ?? '')
      const fresh = { copy: newCopy(BLANK), content: BLANK }
      const opened = entries.get('tab') ?? (draft ? { copy: copyOf(draft), content: draft.content } : fresh)
      return new DraftSession(server, journal, { ...opened, key: 'tab' }, () => BLANK)
    }
    const tab = {
      entries,
      session: open(draftId),
      text: () => tab.session.getState().composition.parts[0]?.text,
      type: (word: string) =>
        tab.session.edit((composition) =>
          changePart(composition.parts[0]?.key ?? 0, { text: `${tab.text()} ${word}`.trim() })(composition),
        ),
      reload() {
        tab.session = open(tab.session.getState().draftId)
      },
    }
    return tab
  }

  const { id } = save(newCopy(BLANK), { ...BLANK, text: 'first' })
  return Object.assign(world, {
    landLate,
    tabs: [openTab(id), openTab(id)] as const,
    posted: () => [...posts.values()].map(({ text }) => text),
    listed: () =>
      [...drafts.values()]
        .filter((draft) => !posts.has(draft.idempotencyKey))
        .map(({ content }) => content.text),
  })
}

const BLANK = { accountIds: ['acc_1'], text: '' }

const step = fc.record({
  tab: fc.constantFrom(0, 1),
  action: fc.constantFrom(
    'type',
    'type',
    'sync',
    'submit',
    'double submit',
    'reload',
    'keep both',
    'land late',
  ),
  faults: fc.array(fc.constantFrom<Fault>('none', 'none', 'lost request', 'lost reply', 'late'), {
    maxLength: 3,
  }),
})

test('whatever two tabs do on a failing line, no text goes out twice and no word is lost', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
      const world = createWorld()
      const words = ['first']
      const submitted = new Set<string | undefined>()
      for (const [index, { tab: which, action, faults }] of steps.entries()) {
        const tab = world.tabs[which]
        world.faults = [...faults]
        // Keeping both makes a second draft on purpose, which may be posted too, so it is given a word of its own.
        if (action === 'type' || action === 'keep both') {
          words.push(`word${index}`)
          tab.type(`word${index}`)
        }
        if (action === 'sync') await tab.session.sync()
        if (action === 'reload') tab.reload()
        if (action === 'keep both') await tab.session.resolve('both')
        if (action === 'land late') await world.landLate()
        if (action.endsWith('submit') && tab.text()) {
          submitted.add(tab.text())
          await Promise.all([tab.session.submit(), action === 'double submit' && tab.session.submit()])
        }
      }

      world.faults = []
      await world.landLate()
      for (const { session } of [...world.tabs, ...world.tabs, ...world.tabs, ...world.tabs]) {
        await session.sync()
        await session.resolve('both')
      }

      const posted = world.posted()
      expect(new Set(posted).size).toBe(posted.length)
      expect(posted.filter((text) => !submitted.has(text))).toEqual([])
      expect([...posted, ...world.listed()].join(' ').split(' ')).toEqual(expect.arrayContaining(words))
      expect(world.tabs.map(({ entries }) => entries.size)).toEqual([0, 0])
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('a save whose reply was lost is not taken for someone else’s', async () => {
  const world = createWorld()
  const [tab] = world.tabs
  tab.type('second')
  world.faults = ['lost reply']
  await tab.session.sync()
  tab.type('third')
  tab.reload()
  await tab.session.sync()
  expect(tab.session.getState().conflict).toBeUndefined()
  expect(world.listed()).toEqual(['first second third'])
})

test('a tab does not post over a change that it has not shown', async () => {
  const world = createWorld()
  const [stale, other] = world.tabs
  other.type('second')
  await other.session.sync()
  await Promise.all([stale.session.sync(), stale.session.submit()])
  expect(world.posted()).toEqual([])
  expect(stale.session.getState().conflict?.content.text).toBe('first second')
})

test('an edit made while the submit was held up in the network becomes a new draft', async () => {
  const world = createWorld()
  const [tab] = world.tabs
  world.faults = ['none', 'late']
  await tab.session.submit()
  tab.type('second')
  await tab.session.sync()
  await world.landLate()
  await tab.session.sync()
  await tab.session.sync()
  expect(tab.session.getState().receipt?.differs).toBe(true)
  expect([world.posted(), world.listed()]).toEqual([['first'], ['first second']])
})
