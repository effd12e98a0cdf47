import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { type ImportInput, type ImportResult, MAX_IMPORT_BYTES } from '@/lib/contract/imports'
import { eventually, expectProblem, inSeconds, serve, setUp } from '../support'
import { everyDayAt, importFile, inDays, manyRows, scheduledPosts } from '../support/planning'
import { dateCell, workbook } from '../support/workbook'

const { request, tidings } = await setUp()

const [monday, tuesday, wednesday] = [inDays(10), inDays(11), inDays(12)]
const week = `text,publishAt\nRye,${monday} 09:00\nSplet,${tuesday} 09:00\nOat,${wednesday} 09:00`
const statuses = ({ rows }: ImportResult) => rows.map(({ status }) => status)

async function newProject() {
  const project = await tidings.createProject()
  const { client } = project
  const account = await project.connectAccount()
  return {
    ...project,
    account,
    send: (file: BlobPart, options?: Partial<ImportInput>) => importFile(client, account, file, options),
    posts: () => scheduledPosts(client, account),
    texts: async () => (await scheduledPosts(client, account)).map(({ text }) => text),
    drafts: async () => (await client.listDrafts()).drafts.map(({ content }) => content.text).sort(),
    addSlots: () => client.setSlots({ accountId: account.id, timeZone: 'UTC', slots: everyDayAt('23:59') }),
  }
}

test('a preview shows what an import then does, and stores nothing', async () => {
  const { send, posts, client } = await newProject()
  const preview = await send(week, { dryRun: true, timeZone: 'Asia/Tokyo' })
  expect(preview.rows[0]).toMatchObject({
    row: 2,
    text: 'Rye',
    publishAt: `${monday}T00:00:00.000Z`,
    status: 'new',
    errors: [],
  })
  expect([await posts(), (await client.listImports()).imports]).toEqual([[], []])

  const result = await send(week, { timeZone: 'Asia/Tokyo', name: 'week.csv' })
  expect(result.import).toMatchObject({ name: 'week.csv', status: 'finished', done: 3, total: 3 })
  expect(await posts()).toMatchObject(
    preview.rows.map(({ text, publishAt }) => ({ text, publishAt, sourceId: result.import?.id })),
  )
})

test('rows reach Bluesky with their image, link and thread', async () => {
  const { send, account } = await newProject()
  const image = await sharp({ create: { width: 40, height: 30, channels: 3, background: 'tan' } })
    .png()
    .toBuffer()
  const site = await serve(({ url }, response) =>
    response.writeHead(url === '/rye.png' ? 200 : 404).end(image),
  )
  const result = await send(
    `Date,Text,Link(s),Media URL(s),Alt text(s),Comment(s)\n${inSeconds(5)},Rye,${site.url}/a,${site.url}/rye.png,A loaf,Until noon\n` +
      `${monday} 09:00,Spelt,,${site.url}/gone.png,,`,
  )
  expect(result.rows[1]?.errors).toMatchObject([
    { message: expect.stringMatching(/^Row 3, column "Media URL\(s\)": .*404/) },
  ])
  await eventually(async () =>
    expect((await account.posts()).map(({ value }) => value)).toMatchObject([
      { text: expect.stringMatching(/^Rye 127/), embed: { images: [{ alt: 'A loaf' }] } },
      { text: 'Until noon' },
    ]),
  )
  await site.close()
})

test('a workbook and a CSV file of the same rows are the same posts', async () => {
  const { send } = await newProject()
  await send(week)
  const file = workbook({
    Plan: [
      ['Message', 'Date'],
      ['Rye', dateCell(`${monday}T09:00`)],
    ],
  })
  expect(await send(file)).toMatchObject({ sheet: 'Plan', rows: [{ status: 'unchanged' }] })
})

test('a bad cell is named by row, column and cause, and the other rows are imported', async () => {
  const { send, texts, account } = await newProject()
  const rows = [
    `Rye,${monday} 09:00,@${account.handle}`,
    `${'a'.repeat(301)},${monday} 10:00,`,
    'Old,2020-01-01 09:00,',
    `Oat,${monday} 11:00,nobody.test`,
    `Rye,${monday} 09:00,`,
  ]
  const result = await send(`Text,When,Account\n${rows.join('\n')}`)
  expect(statuses(result)).toEqual(['created', 'invalid', 'invalid', 'invalid', 'skipped'])
  expect(result.rows.flatMap(({ errors }) => errors.map(({ message }) => message))).toEqual([
    expect.stringMatching(/^Row 3, column "Text": .*301 characters/),
    expect.stringMatching(/^Row 4, column "When": .*in the past/),
    expect.stringMatching(/^Row 5, column "Account": "nobody.test" is not/),
  ])
  expect(await texts()).toEqual(['Rye'])
})

test('a file that cannot be read for sure is refused whole', async () => {
  const post = (body: BodyInit) => request('/imports?timeZone=UTC', { method: 'POST', body })
  expect((await expectProblem(post('text,date\nRye,03/04/2040 09:00'), 422)).code).toBe('ambiguous_dates')
  expect((await expectProblem(post(Buffer.from('text\ncafé', 'latin1')), 422)).detail).toContain('CSV UTF-8')
  await expectProblem(post(''), 422)
  await expectProblem(post(Buffer.alloc(MAX_IMPORT_BYTES + 1, 'a')), 413)
})

describe('a blank date', () => {
  test('makes a draft when there are no slots, once', async () => {
    const { send, texts, drafts } = await newProject()
    const file = 'text,publishAt\nRye,\nOat,'
    expect((await send(file)).rows).toMatchObject([{ placement: 'draft', publishAt: null }, {}])
    expect(statuses(await send(file))).toEqual(['unchanged', 'unchanged'])
    expect([await drafts(), await texts()]).toEqual([['Oat', 'Rye'], []])

    await send(`text,publishAt\nRye,${monday} 09:00\nOat,`, { replace: true })
    expect([await drafts(), await texts()]).toEqual([['Oat'], ['Rye']])
  })

  test('takes the next free slot, and keeps it when its typo is mended', async () => {
    const { send, posts, addSlots } = await newProject()
    await addSlots()
    const file = `text,publishAt\nRye,\nSplet,\nOat,\nFixed,${inDays(1)} 23:59`
    await send(file)
    const before = await posts()
    expect(new Set(before.map(({ dueAt }) => dueAt)).size).toBe(4)

    const mended = file.replace('Splet', 'Spelt')
    expect(statuses(await send(mended))).toEqual(['unchanged', 'changed', 'unchanged', 'unchanged'])
    await send(mended, { replace: true })
    expect(await posts()).toMatchObject(
      before.map(({ text, dueAt }) => ({ text: text.replace('Splet', 'Spelt'), dueAt })),
    )
  })

  test('never shares a slot with a post that is queued meanwhile', async () => {
    const { send, posts, addSlots, client, account } = await newProject()
    await addSlots()
    const importing = send(['text', ...Array.from({ length: 300 }, (_, index) => `Loaf ${index}`)].join('\n'))
    await eventually(async () => (await client.listImports()).imports.length > 0, { intervalMs: 1 })
    for (let index = 0; index < 5; index++)
      await client.createPost({ accountIds: [account.id], text: 'Queued', slot: 'next' })
    await importing
    expect(new Set((await posts()).map(({ dueAt }) => dueAt)).size).toBe(305)
  })
})

describe('the file again', () => {
  test('adds only what is new, even when sent twice at once', async () => {
    const { send, texts } = await newProject()
    await Promise.all([send(week), send(week)])
    expect(statuses(await send(`${week}\nBarley,${wednesday} 10:00`))).toEqual([
      'unchanged',
      'unchanged',
      'unchanged',
      'created',
    ])
    expect(await texts()).toEqual(['Rye', 'Splet', 'Oat', 'Barley'])
  })

  test('finishes an import that was interrupted', async () => {
    const { send, texts, client } = await newProject()
    const file = manyRows(3000)
    const interrupted = send(file, { reference: 'first' }).catch((error) => error)
    await eventually(
      async () => Number((await client.listImports({ reference: 'first' })).imports[0]?.done) > 0,
      { intervalMs: 5 },
    )
    await tidings.restart()
    expect(await interrupted).toMatchObject({ code: 'unavailable' })
    const [first] = (await client.listImports()).imports
    expect(first?.status).toBe('interrupted')

    expect((await send(file)).counts).toMatchObject({
      unchanged: first?.done,
      created: 3000 - Number(first?.done),
    })
    const all = await texts()
    expect([all.length, new Set(all).size]).toEqual([3000, 3000])
  })

  test('with a typo mended offers a replacement, and makes it only when asked', async () => {
    const { send, texts } = await newProject()
    await send(week)
    const mended = week.replace('Splet', 'Spelt')
    expect((await send(mended)).rows[1]).toMatchObject({ status: 'changed', previous: { text: 'Splet' } })
    expect(await texts()).toEqual(['Rye', 'Splet', 'Oat'])
    expect(statuses(await send(mended, { replace: true, skipRow: [3] }))[1]).toBe('skipped')
    expect(statuses(await send(mended, { replace: true }))[1]).toBe('replaced')
    expect(await texts()).toEqual(['Rye', 'Spelt', 'Oat'])

    await send(week, { replace: true })
    expect(await texts()).toEqual(['Rye', 'Splet', 'Oat'])
  })

  test('knows a row by its id, by its neighbours, or by its time as written', async () => {
    const { send } = await newProject()
    await send(`id,text,publishAt\nrye,Rye,${monday} 07:00`)
    expect(statuses(await send(`id,text,publishAt\nrye,Dark rye,${tuesday} 07:00`))).toEqual(['changed'])
    await send(week)
    expect(statuses(await send(week.replace(`${tuesday} 09`, `${tuesday} 15`)))).toEqual([
      'unchanged',
      'changed',
      'unchanged',
    ])
    expect(statuses(await send(week, { timeZone: 'Asia/Kolkata' }))).toEqual([
      'changed',
      'changed',
      'changed',
    ])
  })

  test('leaves a post where it was moved to, and is new for another account', async () => {
    const { send, posts, client, connectAccount } = await newProject()
    const { rows } = await send(week)
    const publishAt = `${inDays(20)}T09:00:00.000Z`
    await client.movePost({ postId: String(rows[1]?.postId), publishAt })
    expect((await send(week)).rows[1]).toMatchObject({ status: 'unchanged', publishAt })
    await send(week.replace('Splet', 'Spelt'), { replace: true })
    expect((await posts()).at(-1)).toMatchObject({ text: 'Spelt', publishAt })
    expect((await importFile(client, await connectAccount(), week)).counts.created).toBe(3)
  })
})

test('an import that is undone leaves nothing, and can be made again', async () => {
  const { send, texts, drafts, client } = await newProject()
  const file = `${week}\nUndated,`
  const { import: made, rows } = await send(file)
  const importId = String(made?.id)
  await client.movePost({ postId: String(rows[0]?.postId), publishAt: inSeconds(3600) })
  await client.movePost({ postId: String(rows[1]?.postId) })
  await expectProblem(request(`/imports/${importId}/undo`, { method: 'POST' }), 404)

  expect(await client.undoImport({ importId })).toMatchObject({
    import: { status: 'undone' },
    cancelled: 3,
    kept: 1,
  })
  expect([await texts(), await drafts()]).toEqual([[], []])
  expect(statuses(await send(file))).toEqual(['created', 'unchanged', 'created', 'created'])
  expect([await texts(), await drafts()]).toEqual([['Rye', 'Oat'], ['Undated']])
})

describe('an undo brings back what the import replaced', () => {
  const before = `id,text,publishAt\na,Splet,${monday} 09:00\nb,Oat,${tuesday} 09:00\nc,Rye,\nd,Barley,`
  const after = `id,text,publishAt\na,Spelt,${monday} 10:00\nb,Oat,\nc,Rye,${wednesday} 09:00\nd,Pearl barley,`

  test('posts and drafts, which their own file then knows again', async () => {
    const { send, posts, drafts, client } = await newProject()
    const state = async () => [
      (await posts()).map(({ text, dueAt, sourceId }) => [text, dueAt, sourceId]),
      await drafts(),
    ]
    const first = await send(before)
    const original = await state()
    const importId = String((await send(after, { replace: true })).import?.id)

    expect(await client.undoImport({ importId })).toMatchObject({ cancelled: 4, restored: 4, kept: 0 })
    expect(await client.undoImport({ importId })).toMatchObject({ cancelled: 0, restored: 0 })
    expect(await state()).toEqual(original)
    expect((await send(before)).counts.unchanged).toBe(4)
    expect((await send(after)).counts.changed).toBe(4)
    await client.undoImport({ importId: String(first.import?.id) })
    expect(await state()).toEqual([[], []])
  })

  test('but not what an import brought that has itself been undone', async () => {
    const { send, texts, drafts, client } = await newProject()
    const made = [await send(before), await send(after, { replace: true })]
    for (const each of made) await client.undoImport({ importId: String(each.import?.id) })
    expect([await texts(), await drafts()]).toEqual([[], []])
  })

  test('an exported post that had become a draft, once and with its follow-up', async () => {
    const { send, posts, texts, client, request } = await newProject()
    const file = `text,publishAt\nRye,${monday} 09:00`
    const postId = String((await send(file)).rows[0]?.postId)
    await client.createFollowUp({ postId, kind: 'delete', afterSeconds: 60 })
    const exported = await (await request('/exports/posts')).text()
    const undated = await send(exported.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/, ''), { replace: true })
    expect(await texts()).toEqual([])

    await client.undoImport({ importId: String(undated.import?.id) })
    await send(file)
    expect(await texts()).toEqual(['Rye'])
    const { followUps } = await client.listFollowUps({ postId: (await posts())[0]?.id })
    expect(followUps).toMatchObject([{ kind: 'delete', status: 'pending' }])
  })

  test('but not where the new version has gone out or was cancelled', async () => {
    const { send, texts, client, account } = await newProject()
    await send(before)
    const { import: made, rows } = await send(after, { replace: true })
    await client.movePost({ postId: String(rows[0]?.postId) })
    await client.cancelPost({ postId: String(rows[2]?.postId) })
    expect(await client.undoImport({ importId: String(made?.id) })).toMatchObject({ restored: 2, kept: 1 })
    expect(await texts()).toEqual(['Oat'])
    expect(await account.posts()).toMatchObject([{ value: { text: 'Spelt' } }])
  })

  test('a post that was edited in an export', async () => {
    const { send, posts, client, account, schedule, request } = await newProject()
    await schedule(account, { text: 'Splet', langs: ['en'], publishAt: `${monday}T09:00:00Z` })
    const exported = await (await request('/exports/posts')).text()
    const edited = await send(exported.replace('Splet', 'Spelt'), { replace: true })
    await client.undoImport({ importId: String(edited.import?.id) })
    expect(await posts()).toMatchObject([{ text: 'Splet', langs: ['en'], sourceId: null }])
    expect(statuses(await send(exported))).toEqual(['unchanged'])
  })
})

test('spaces separate handles, but never the words of an unknown name', async () => {
  const { send, account, connectAccount } = await newProject()
  const handles = [account.handle, (await connectAccount()).handle]
  const firstWords = handles.map((handle) => handle.split('.')[0])
  const file = `text,account\nRye,${handles.join(' ')}\nOat,${firstWords.join(' ')}`
  const { rows } = await send(file, { dryRun: true })
  expect(rows.map(({ status, accountIds }) => [status, accountIds.length])).toEqual([
    ['new', 2],
    ['invalid', 0],
  ])
})
