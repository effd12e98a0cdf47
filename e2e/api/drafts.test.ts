import { eq, like, sql } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { newId } from '@/lib/core/ids'
import { drafts } from '@/lib/db/schema/drafts'
import { deleteUsedDrafts } from '@/lib/services/drafts/delete'
import { expectProblem, setUp } from '../support'

const { client, request, connectAccount, tidings } = await setUp()

const save = async (draftId: string, revision: number, text: string) =>
  (await client.saveDraft({ draftId, revision, content: { text } })).draft
const listedIds = async () => (await client.listDrafts()).drafts.map(({ id }) => id)

test('a draft may lack accounts and be over the limit', async () => {
  const draft = await save(newId('drf'), 0, 'x'.repeat(5000))
  expect(draft).toMatchObject({ revision: 1, idempotencyKey: `draft:${draft.id}`, usedBy: null })
  expect(await client.getDraft({ draftId: draft.id })).toEqual({ draft })
  expect(await listedIds()).toContain(draft.id)
})

test('a save can be repeated, and keeps the key that the draft was made with', async () => {
  const draftId = newId('drf')
  await client.saveDraft({ draftId, content: { text: 'One' }, idempotencyKey: 'mine' })
  const edited = await save(draftId, 1, 'Two')
  expect(edited).toMatchObject({ revision: 2, idempotencyKey: 'mine' })
  expect(await save(draftId, 1, 'Two')).toEqual(edited)
  expect(await save(draftId, 2, 'Two')).toEqual(edited)
  await expect(
    client.saveDraft({ draftId: newId('drf'), content: {}, idempotencyKey: 'mine' }),
  ).rejects.toMatchObject({ code: 'conflict' })
})

test.each([0, 1])('of ten saves on revision %i, one wins and nine are told', async (revision) => {
  const draftId = newId('drf')
  if (revision > 0) await save(draftId, 0, 'Start')
  const results = await Promise.allSettled(
    Array.from({ length: 10 }, (_, index) => save(draftId, revision, `Device ${index}`)),
  )
  const won = results.filter((result) => result.status === 'fulfilled').map(({ value }) => value)
  const refused = results.filter((result) => result.status === 'rejected').map(({ reason }) => reason.code)
  expect(refused).toEqual(Array(9).fill('draft_conflict'))
  expect(won).toEqual([(await client.getDraft({ draftId })).draft])
})

test('a draft that is scheduled publishes, and is no longer listed', async () => {
  const account = await connectAccount()
  const { id, idempotencyKey, content } = await save(newId('drf'), 0, 'From a draft')
  const publishAt = new Date().toISOString()
  const { post } = await client.createPost({
    ...content,
    accountIds: [account.id],
    idempotencyKey,
    publishAt,
  })

  expect(await listedIds()).not.toContain(id)
  expect((await client.getDraft({ draftId: id })).draft.usedBy).toBe(post.id)
  expect((await save(id, 1, 'Too late')).usedBy).toBe(post.id)
  await client.waitForPost({ postId: post.id })
  expect((await account.posts()).map(({ value }) => value.text)).toEqual(['From a draft'])
})

test('a draft that became a series is no longer listed', async () => {
  const account = await connectAccount()
  const { id, idempotencyKey } = await save(newId('drf'), 0, 'Weekly')
  const recurrence = { start: '2100-01-04T09:00', timeZone: 'UTC', frequency: 'weekly' } as const
  const { series } = await client.createSeries({
    accountIds: [account.id],
    text: 'Weekly',
    recurrence,
    idempotencyKey,
  })
  expect((await client.getDraft({ draftId: id })).draft.usedBy).toBe(series.id)
  expect(await listedIds()).not.toContain(id)
})

test('the clean-up takes old drafts that were posted, and no others', async () => {
  const account = await connectAccount()
  const [oldUsed, oldUnused, newUsed] = [newId('drf'), newId('drf'), newId('drf')]
  for (const id of [oldUsed, oldUnused, newUsed]) {
    const { idempotencyKey } = await save(id, 0, id)
    if (id !== oldUnused) await client.createPost({ accountIds: [account.id], text: id, idempotencyKey })
    if (id !== newUsed)
      await tidings.ctx.db
        .update(drafts)
        .set({ updatedAt: new Date(0) })
        .where(eq(drafts.id, id))
  }
  // These come before the others, and fill more than one batch.
  await tidings.ctx.db.execute(sql`
    insert into drafts (id, project_id, idempotency_key, revision, content, media_ids, author, updated_at)
    select 'drf_00' || n, project_id, n, 1, content, '{}', author, updated_at
    from drafts, generate_series(1, 600) n where id = ${oldUnused}`)
  await deleteUsedDrafts(tidings.ctx)
  const spared = await tidings.ctx.db.delete(drafts).where(like(drafts.id, 'drf_00%')).returning()
  expect(spared).toHaveLength(600)
  const statuses = [oldUsed, oldUnused, newUsed].map(async (id) => (await request(`/drafts/${id}`)).status)
  expect(await Promise.all(statuses)).toEqual([404, 200, 200])
})

test('deleting spares a draft that has changed since it was seen, and saving brings one back', async () => {
  const { id: draftId } = await save(newId('drf'), 0, 'One')
  await save(draftId, 1, 'Two')
  await expect(client.deleteDraft({ draftId, revision: 1 })).rejects.toMatchObject({ code: 'draft_conflict' })
  await client.deleteDraft({ draftId, revision: 2 })
  await expectProblem(request(`/drafts/${draftId}`), 404)
  expect(await save(draftId, 2, 'Three')).toMatchObject({ revision: 3, content: { text: 'Three' } })
})

test('projects do not see each other’s drafts, even under one id', async () => {
  const other = await tidings.createProject()
  const { id: draftId } = await save(newId('drf'), 0, 'Ours')
  await expectProblem(other.request(`/drafts/${draftId}`), 404)
  await expectProblem(other.request(`/drafts/${draftId}`, { method: 'DELETE' }), 404)
  await other.client.saveDraft({ draftId, revision: 1, content: { text: 'Theirs' } })
  expect((await client.getDraft({ draftId })).draft.content.text).toBe('Ours')
})

test('pages hold every draft once, last changed first', async () => {
  const { client } = await tidings.createProject()
  const ids = ['drf_a', 'drf_b', 'drf_c']
  for (const draftId of ids) await client.saveDraft({ draftId, content: {} })
  const first = await client.listDrafts({ limit: 2 })
  const second = await client.listDrafts({ limit: 2, cursor: first.nextCursor ?? '' })
  expect([...first.drafts, ...second.drafts].map(({ id }) => id)).toEqual(ids.toReversed())
  expect(second.nextCursor).toBeNull()
})

test.each([
  ['draftId', 'not-a-draft', { content: {} }],
  ['content.publish_at', 'drf_bad', { content: { publish_at: 'soon' } }],
  ['content.text', 'drf_bad', { content: { text: 'x'.repeat(20_001) } }],
  ['revision', 'drf_bad', { content: {}, revision: 2 ** 40 }],
])('a bad %s is named, and nothing is stored', async (path, id, json) => {
  const { errors } = await expectProblem(request(`/drafts/${id}`, { method: 'PUT', json }), 422)
  expect(errors?.map((error) => error.path)).toEqual([path])
  await expectProblem(request(`/drafts/${id}`), 404)
})
