import { sql } from 'drizzle-orm'
import { afterAll, expect, test, vi } from 'vitest'
import { rows } from '@/lib/db/database'
import { setUp } from '../support'
import { importFile, scheduledPosts } from '../support/planning'
import { dateCell, workbook } from '../support/workbook'

const { client, connectAccount, tidings } = await setUp()
afterAll(() => void vi.unstubAllEnvs())

test('the server, the database and the user are in three zones, and agree on every instant', async () => {
  vi.stubEnv('TZ', 'Pacific/Kiritimati')
  await tidings.ctx.db.execute(sql`
    do $$ begin execute format('alter database %I set timezone = %L', current_database(), 'Asia/Kathmandu'); end $$`)
  await tidings.restart()
  // The embedded database has one session, and takes no settings from `alter database`.
  await tidings.ctx.db.execute(sql`set timezone = 'Asia/Kathmandu'`)
  expect(await rows(tidings.ctx.db, sql`show timezone`)).toEqual([{ TimeZone: 'Asia/Kathmandu' }])
  expect(new Date().getTimezoneOffset()).toBe(-14 * 60)

  const timeZone = 'America/New_York'
  const account = await connectAccount()
  const accountIds = [account.id]
  await client.createPost({ accountIds, text: 'Post', publishAt: '2038-03-12T09:00:00-05:00' })
  await importFile(client, account, 'text,date\nCSV,13 March 2038 9:00 AM', { timeZone })
  await importFile(
    client,
    account,
    workbook({
      Plan: [
        ['text', 'date'],
        ['XLSX', dateCell('2038-03-14T09:00')],
      ],
    }),
    { timeZone },
  )
  await client.createSeries({
    accountIds,
    text: 'Series',
    recurrence: { start: '2038-03-15T09:00', timeZone, frequency: 'weekly' },
  })
  expect((await scheduledPosts(client, account)).map(({ dueAt }) => dueAt)).toEqual([
    '2038-03-12T14:00:00.000Z',
    '2038-03-13T14:00:00.000Z',
    '2038-03-14T13:00:00.000Z',
    '2038-03-15T13:00:00.000Z',
  ])

  await client.setSlots({
    accountId: account.id,
    timeZone,
    slots: [1, 2].map((weekday) => ({ weekday, time: '09:00' })),
  })
  const { slots } = await client.listFreeSlots({ from: '2038-03-14T00:00:00Z', to: '2038-03-21T00:00:00Z' })
  expect(slots).toEqual([{ at: '2038-03-16T13:00:00.000Z', accountIds }])
})
