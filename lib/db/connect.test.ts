import { sql } from 'drizzle-orm'
import { afterAll, expect, test } from 'vitest'
import { eventually } from '@/e2e/support/eventually'
import { createStorage } from '@/e2e/support/tidings/storage'
import { readConfig } from '@/lib/config'
import { connect } from './connect'
import { rows, type Transaction } from './database'
import { jobsIn } from './jobs'
import { applyMigrations, readMigrations } from './migrate'

const storage = await createStorage()
const { db, jobs, close } = await connect(readConfig(storage.env))
await jobs.createQueue('errands')
afterAll(() => close().then(storage.remove))

test('raw SQL takes and gives the same values on either database', async () => {
  const query = sql`select count(*), ${new Date('2027-03-01T14:00:00.123Z')}::timestamptz as at,
    ${{ a: [1] }}::jsonb as object, ${'{"a":2}'}::jsonb as text, ${sql.param(['x', 'y"'])}::text[] as list`

  expect(await rows(db, query)).toEqual([
    { count: 1, at: '2027-03-01 14:00:00.123+00', object: { a: [1] }, text: { a: 2 }, list: ['x', 'y"'] },
  ])
})

test.each([
  ['a query', () => db.execute(sql`select 1`)],
  ['a transaction', () => db.transaction(async () => {})],
  ['a job', () => jobs.send('errands', {})],
])('%s on the root database inside a transaction is refused', async (_name, misuse) => {
  const error = await db.transaction(async () => void (await misuse())).catch((thrown) => thrown)

  expect((error.cause ?? error).message).toContain('Use `tx` there')
})

test('work that a transaction starts may use the database once it is over', async () => {
  const over = Promise.withResolvers<void>()
  const { later } = await db.transaction(async () => ({
    later: over.promise.then(() => rows(db, sql`select 1 as n`)),
  }))
  over.resolve()

  expect(await later).toEqual([{ n: 1 }])
})

test('a transaction cannot be used after its end', async () => {
  const ended = await db.transaction(async (tx) => tx)

  await expect(ended.execute(sql`select 1`)).rejects.toThrow()
})

test('a job exists only if its transaction commits', async () => {
  const abandon = async (tx: Transaction) => {
    await jobs.send('errands', { kept: false }, { db: jobsIn(tx) })
    tx.rollback()
  }
  await expect(db.transaction(abandon)).rejects.toThrow('Rollback')
  await db.transaction((tx) => jobs.send('errands', { kept: true }, { db: jobsIn(tx) }))

  expect((await jobs.fetch('errands', { batchSize: 10 })).map(({ data }) => data)).toEqual([{ kept: true }])
})

test('a job whose worker went silent is given out again', async () => {
  await jobs.createQueue('abandoned', { heartbeatSeconds: 10, retryDelay: 0 })
  const id = await jobs.send('abandoned', {})
  await jobs.fetch('abandoned')
  await db.execute(sql`update pgboss.job set heartbeat_on = now() - interval '11 seconds' where id = ${id}`)
  await jobs.supervise('abandoned')

  expect(await eventually(async () => (await jobs.fetch('abandoned'))[0] ?? false)).toMatchObject({ id })
})

test("a failed script of the job queue's breaks no other query", async () => {
  const failing = jobs.getDb().executeSql('BEGIN; select 1 / 0; COMMIT;')
  const others = [1, 2].map((n) => rows(db, sql`select ${n}::int as n`))

  await expect(failing).rejects.toThrow('division by zero')
  expect(await Promise.all(others)).toEqual([[{ n: 1 }], [{ n: 2 }]])
})

test('statements stay right past the number that is kept prepared, over many runs, and after an error', async () => {
  for (let n = 0; n < 600; n++) {
    expect(await rows(db, sql`select ${sql.raw(String(n % 300))} + ${n}::int as sum`)).toEqual([
      { sum: (n % 300) + n },
    ])
  }
  for (let n = 0; n < 600; n++) expect(await rows(db, sql`select ${n}::int as n`)).toEqual([{ n }])
  const divide = (by: number) => rows(db, sql`select 6 / ${by}::int as quotient`)
  await expect(divide(0)).rejects.toMatchObject({ cause: { code: '22012' } })
  expect(await divide(3)).toEqual([{ quotient: 2 }])
})

test('an older version refuses a database that a newer one has migrated', async () => {
  const older = readMigrations().slice(0, -1)

  await expect(db.transaction((tx) => applyMigrations(tx, older))).rejects.toThrow('newer version of Tidings')
})
