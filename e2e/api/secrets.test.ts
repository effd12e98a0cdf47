import { sql } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { readConfig } from '@/lib/config'
import { connect } from '@/lib/db/connect'
import { rows } from '@/lib/db/database'
import { faults, setUpSpawned, WRITES } from '../support'
import { createOwner, OWNER, signIn } from '../support/tidings/owner'

const { apiKey, request, network, proxy, tidings } = await setUpSpawned({ LOG_LEVEL: 'debug' })

async function everyRow() {
  const { db, close } = await connect(readConfig(tidings.env))
  const tables = await rows<{ name: string }>(
    db,
    sql`select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('public', 'pgboss')`,
  )
  const dump = []
  for (const { name } of tables) dump.push(await rows(db, sql.raw(`select t::text from ${name} t`)))
  await close()
  return JSON.stringify(dump)
}

test('no password, token or key is in an answer, in the log, or in clear in the database', async () => {
  await createOwner(await tidings.setupLink())
  const { cookie } = await signIn(tidings.url)
  const account = await network.createAccount()
  const tokens = new Set<string>()
  const noteToken: faults.Fault = (exchange) => {
    const signature = exchange.headers.authorization?.split('.')[2]
    if (signature) tokens.add(signature)
    return faults.passOn(exchange)
  }

  const answers: string[] = []
  const call = async (path: string, json?: object) => {
    answers.push(await (await request(path, { json })).text())
    return JSON.parse(answers.at(-1) ?? '')
  }
  const login = { identifier: account.handle, password: account.appPassword }
  proxy.once(faults.dropBeforeCommit, { account, method: 'createSession' })
  await call('/accounts', login)
  await call('/accounts', { ...login, identifier: '' })
  const { id } = (await call('/accounts', login)).account
  await proxy.expireTokens(account)
  proxy.once(faults.dropBeforeCommit, { account, method: WRITES })
  proxy.once(faults.dropBeforeCommit, { account, method: 'refreshSession' })
  proxy.always(noteToken, { account })
  const { post } = await call('/posts', { accountIds: [id], text: 'Secret' })
  await call(`/posts/${post.id}/attempts`)
  await call('/accounts')
  await tidings.server.terminate()

  const places = { answers: answers.join(), log: tidings.server.output, database: await everyRow() }
  expect(tokens.size).toBeGreaterThanOrEqual(2)
  for (const [place, text] of Object.entries(places)) {
    expect(text, place).toContain(post.id)
    for (const secret of [account.appPassword, OWNER.password, apiKey, cookie?.slice(-40), ...tokens]) {
      expect(text.includes(secret ?? ''), `${secret} in the ${place}`).toBe(false)
    }
  }
})
