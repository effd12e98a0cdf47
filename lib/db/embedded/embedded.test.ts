import fs from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { createStorage } from '@/e2e/support/tidings/storage'
import { createLogger } from '@/lib/log'
import { createClient } from './client'
import { copyCluster } from './copy'
import { lockFolder } from './lock'
import { startPglite } from './start'
import { upkeep } from './upkeep'

const log = createLogger({ logLevel: 'error' })
const storage = await createStorage(null)
const { DATA_DIR } = storage.env
const folder = join(DATA_DIR, 'database')
const pglite = await startPglite(folder, log)
const client = createClient(pglite, folder)
afterAll(() => pglite.close().then(storage.remove))

const scalar = async (query: string, from = pglite) =>
  Object.values((await from.query<object>(query)).rows[0] ?? {})[0]

test('a commit syncs the log to disk before it returns', async () => {
  await client.exec('create table notes (n integer)')
  const synced: number[] = []
  const fsync = fs.fsyncSync
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    synced.push(fs.fstatSync(descriptor).ino)
    fsync(descriptor)
  })
  onTestFinished(() => spy.mockRestore())

  await client.query('insert into notes values ($1)', [1])

  const segment = await scalar('select pg_walfile_name(pg_current_wal_lsn())')
  expect(synced).toContain(fs.statSync(join(folder, 'pg_wal', segment)).ino)
})

test('a folder has one holder at a time', () => {
  const release = lockFolder(DATA_DIR)
  expect(() => lockFolder(DATA_DIR)).toThrow('Another Tidings process is using')
  release()
  lockFolder(DATA_DIR)()
})

test('upkeep frees dead rows and checkpoints, once no post is about to go out', async () => {
  await client.exec(`checkpoint; create table churn as select generate_series(1, 150000) as n; delete from churn;
    alter table targets rename to real_targets; create table targets as select now() as wake_at, now() as due_at`)
  const churned = await scalar('select pg_current_wal_lsn()')
  const state = async () => ({
    freed: await scalar(`select pg_relation_size('churn') = 0`),
    checkpointed: await scalar(`select redo_lsn >= '${churned}' from pg_control_checkpoint()`),
  })

  await upkeep(client)
  expect(await state()).toEqual({ freed: false, checkpointed: false })

  await client.exec(`update targets set wake_at = now() + interval '1 hour'`)
  await upkeep(client)
  expect(await state()).toEqual({ freed: true, checkpointed: true })
})

// Another major version cannot open existing data folders, so an upgrade of PGlite must first convert them.
test('data folders are those of PostgreSQL 19', () => {
  expect(fs.readFileSync(join(folder, 'PG_VERSION'), 'utf8')).toBe('19\n')
})

test('a loop of queries lets the event loop turn', async () => {
  let turned = false
  setImmediate(() => (turned = true))
  for (let n = 0; n < 3; n++) await client.query('select 1')

  expect(turned).toBe(true)
})

test('a copy made during writes opens at one consistent instant', async () => {
  // Larger than the buffers, so that pages reach the files while they are being copied.
  await client.exec(`create table ledger as select id, 0 as balance, repeat('x', 1000) as padding from generate_series(0, 19999) id;
    create index on ledger (id)`)
  let transfers = 0
  const transfer = () =>
    client.transaction(async (tx) => {
      await tx.query('update ledger set balance = balance - 1 where id = $1', [(transfers * 7919) % 20_000])
      await tx.query('update ledger set balance = balance + 1 where id = $1', [
        (transfers++ * 104_729 + 1) % 20_000,
      ])
    })
  await transfer()

  let copying = true
  const copied = copyCluster(folder, join(DATA_DIR, 'copy')).finally(() => (copying = false))
  while (copying) await transfer()
  await copied

  const copy = await startPglite(join(DATA_DIR, 'copy'), log)
  onTestFinished(() => copy.close())
  expect(await scalar('select count(*) from ledger', copy)).toBe(20_000)
  expect(await scalar('select sum(balance) from ledger', copy)).toBe(0)
  expect(await scalar('select count(*) from ledger where balance <> 0', copy)).toBeGreaterThan(2)
})
