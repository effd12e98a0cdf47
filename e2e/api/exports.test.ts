import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { inSeconds, setUp } from '../support'
import { importFile, inDays, manyRows, scheduledPosts } from '../support/planning'

const { client, connectAccount, tidings } = await setUp()

const download = async (answer: Promise<Response>) => (await answer).text()
const records = (csv: string) => parse<Record<string, string>>(csv, { columns: true })

test('text that looks like a formula stays text, and imports back the same', async () => {
  const account = await connectAccount()
  const texts = ['=1+1', '+49 30', '-20% today', '@bakery.test hello', "'=kept", ' a; "b",\n=c ', 'café 🍞']
  for (const [index, text] of texts.entries())
    await client.createPost({
      accountIds: [account.id],
      text,
      thread: [{ text: '=a||b\\' }],
      link: null,
      publishAt: inSeconds(3600 + index),
    })

  const csv = await download(client.exportPosts({ accountId: account.id }))
  expect(
    records(csv)
      .flatMap(Object.values)
      .filter((cell) => /^[=+\-@]/.test(cell)),
  ).toEqual([])

  const elsewhere = await tidings.createProject()
  const sameAccount = await elsewhere.connectAccount(account)
  await elsewhere.client.createImport({ file: new Blob([csv]) })
  expect(await scheduledPosts(elsewhere.client, sameAccount)).toMatchObject(
    texts.map((text) => ({ text, link: null, thread: [{ text: '=a||b\\' }] })),
  )
})

test('an export sent back adds nothing, and an edited row replaces its post, keeping the rest of it', async () => {
  const account = await connectAccount()
  await client.createPost({ accountIds: [account.id], text: 'Published' })
  await client.createPost({
    accountIds: [account.id],
    text: 'Splet',
    langs: ['en'],
    publishAt: inSeconds(3600),
  })
  const csv = await download(client.exportPosts({ accountId: account.id }))
  expect((await importFile(client, account, csv)).counts).toMatchObject({ unchanged: 2, created: 0 })

  await importFile(client, account, csv.replace('Splet', 'Spelt'), { replace: true })
  expect(await scheduledPosts(client, account)).toMatchObject([{ text: 'Spelt', langs: ['en'] }])
})

test('an export runs over many pages in order, and leaves out cancelled posts', async () => {
  const account = await connectAccount()
  const [cancelled, ...standing] = (await importFile(client, account, manyRows(350))).rows
  await client.cancelPost({ postId: String(cancelled?.postId) })
  const exported = records(await download(client.exportPosts({ accountId: account.id })))
  expect(exported.map(({ id }) => id)).toEqual(standing.map(({ postId }) => postId))
})

test('usage is exported by day and account', async () => {
  const project = await tidings.createProject()
  const account = await project.connectAccount()
  await project.client.createPost({ accountIds: [account.id], text: 'Rye' })
  expect(records(await download(project.client.exportUsage()))).toEqual([
    { day: inDays(0), account: account.handle, posts: '1', reposts: '0', total: '1' },
  ])
})
