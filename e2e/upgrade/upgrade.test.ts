import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readConfig } from '@/lib/config'
import { accounts } from '@/lib/db/schema/accounts'
import { createWebRuntime } from '@/lib/http/web-runtime'
import { restore } from '@/lib/server/restore'
import { startServer } from '@/lib/server/start-server'
import { sharedNetwork } from '../support/network/network'
import { OWNER } from '../support/tidings/owner'
import { openProject } from '../support/tidings/project'
import { settingsFor } from '../support/tidings/settings'
import { createStorage } from '../support/tidings/storage'
import { answerTo, FIXTURES, type Fixture } from './fixture'

test.for(readdirSync(FIXTURES))('the data of version %s still opens', async (version, { onTestFinished }) => {
  const fixture: Fixture = JSON.parse(readFileSync(join(FIXTURES, version, 'expected.json'), 'utf8'))
  const [network, storage] = await Promise.all([sharedNetwork(), createStorage()])
  onTestFinished(storage.remove)
  // The stored addresses are of servers long gone, so none is trusted.
  const config = readConfig(
    await settingsFor(network, storage, { WORKER: 'off', TRUSTED_HOSTS: '', LOG_LEVEL: 'error' }),
  )

  await restore(config, join(FIXTURES, version, 'backup.tar.gz'), { force: false })
  const { url, ctx, stop } = await startServer(config, { pages: false })
  onTestFinished(stop)

  for (const [path, answer] of Object.entries(fixture.answers)) {
    expect(await answerTo(url, fixture.apiKey, path), path).toMatchObject(answer)
  }
  const { request } = openProject(url, { projectId: '', apiKey: fixture.apiKey }, network)
  const replay = await (await request('/posts', { json: fixture.request })).json()
  expect([replay.replayed, replay.contentMismatch]).toEqual([true, undefined])
  expect(await (await request(`/media/${fixture.mediaId}/content`)).bytes()).toHaveLength(fixture.mediaBytes)
  const [account] = await ctx.db.select().from(accounts)
  expect(ctx.vault.open(account?.credentials ?? '')).toContain('refreshJwt')
  expect(await createWebRuntime(ctx).signIn({ ...OWNER, userAgent: 'Tests' })).toHaveProperty('loginId')
})
