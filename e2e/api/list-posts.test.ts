import { expect, test } from 'vitest'
import { eventually, inSeconds, setUp } from '../support'

const { client, connectAccount, schedule, tidings } = await setUp()
const [bakery, gardens] = await Promise.all([connectAccount(), connectAccount()])

await client.createPost({ accountIds: [bakery.id], text: 'Fresh Bread today' })
await schedule(bakery, { text: 'Buns at 50% off', publishAt: '2090-01-01T09:00:00Z' })
await schedule(gardens, { text: 'Leeks and bread', publishAt: '2090-01-02T09:00:00Z' })
await schedule(bakery, {
  text: 'CAFÉ opening',
  publishAt: '2090-01-03T09:00:00Z',
  accountIds: [bakery.id, gardens.id],
})
const dropped = await schedule(gardens, { text: 'Dropped', publishAt: '2090-01-04T09:00:00Z' })
await client.cancelPost({ postId: dropped.id })

type Filters = NonNullable<Parameters<typeof client.listPosts>[0]>

test.for<[Filters, string[]]>([
  [{}, ['Dropped', 'CAFÉ', 'Leeks', 'Buns', 'Fresh']],
  [{ order: 'asc', limit: 2 }, ['Fresh', 'Buns']],
  [{ status: 'published' }, ['Fresh']],
  [{ status: ['scheduled', 'cancelled'] }, ['Dropped', 'CAFÉ', 'Leeks', 'Buns']],
  [{ accountId: gardens.id }, ['Dropped', 'CAFÉ', 'Leeks']],
  [{ accountId: gardens.id, from: '2090-01-02T09:00:01Z', to: '2090-01-04T09:00:00Z' }, ['CAFÉ']],
  [{ accountId: [bakery.id, gardens.id] }, ['Dropped', 'CAFÉ', 'Leeks', 'Buns', 'Fresh']],
  [{ accountId: 'acc_with_no_posts' }, []],
  [{ from: '2090-01-02T09:00:00Z', to: '2090-01-04T10:00:00+01:00' }, ['CAFÉ', 'Leeks']],
  [{ q: 'BREAD' }, ['Leeks', 'Fresh']],
  [{ q: 'bread leeks' }, ['Leeks']],
  [{ q: 'café' }, ['CAFÉ']],
  [{ q: '%' }, ['Buns']],
  [{ q: '_' }, []],
  [{ q: "' or 1=1 --" }, []],
  [{ q: 'bread', accountId: bakery.id, status: 'scheduled' }, []],
])('filter %# finds its posts', async ([filters, firstWords]) => {
  const { posts } = await client.listPosts(filters)

  expect(
    posts.map(({ text }) => text.split(' ')[0]),
    JSON.stringify(filters),
  ).toEqual(firstWords)
})

test.for(['asc', 'desc'] as const)(
  'pages in %s order give each post once, though all share an instant and more arrive',
  async (order) => {
    const project = await tidings.createProject()
    const account = await project.connectAccount(bakery)
    const add = () => project.schedule(account, { publishAt: '2090-01-01T09:00:00Z' })
    const original = await Promise.all(Array.from({ length: 10 }, add))

    const seen: string[] = []
    let cursor: string | undefined
    do {
      const page = await project.client.listPosts({ limit: 3, order, cursor })
      seen.push(...page.posts.map(({ id }) => id))
      cursor = page.nextCursor ?? undefined
      await add()
    } while (cursor)

    expect(new Set(seen).size).toBe(seen.length)
    expect(seen).toEqual(expect.arrayContaining(original.map(({ id }) => id)))
  },
)

test('the last page has no cursor, even when it is full', async () => {
  expect(await client.listPosts({ limit: 5 })).toMatchObject({ posts: { length: 5 }, nextCursor: null })
})

test('the calendar gives a period in brief, and marks what is held or deleted', async () => {
  const { client, connectAccount } = await tidings.createProject()
  const [first, second] = [await connectAccount(), await connectAccount()]
  const create = async (fields) => (await client.createPost({ accountIds: [first.id], ...fields })).post
  const deleted = await create({ text: 'Gone' })
  await client.createFollowUp({ postId: deleted.id, kind: 'delete' })
  await client.pauseAccount({ accountId: first.id })
  const held = await create({ text: 'Held', publishAt: new Date().toISOString() })
  const thread = await create({
    accountIds: [second.id, first.id],
    text: `"${'é'.repeat(200)}`,
    thread: [{ text: 'Two' }],
    publishAt: inSeconds(600),
  })
  await create({ text: 'Beyond the period', publishAt: inSeconds(7200) })
  await client.cancelPost({ postId: (await create({ text: 'Dropped', publishAt: inSeconds(900) })).id })

  const entryOf = ({ id, status, dueAt, text }, fields) => ({
    ...{ id, status, dueAt, excerpt: text.slice(0, 120), accountIds: [first.id], parts: 1, mediaCount: 0 },
    ...{ sourceId: null, held: false, deleted: false, ...fields },
  })
  await eventually(async () => {
    expect(await client.getCalendar({ from: inSeconds(-3600), to: inSeconds(3600) })).toEqual({
      entries: [
        entryOf(deleted, { deleted: true }),
        entryOf(held, { held: true }),
        entryOf(thread, { accountIds: [second.id, first.id], parts: 2 }),
      ],
      truncated: false,
    })
  })
})
