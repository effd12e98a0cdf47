import { describe, expect, test } from 'vitest'
import {
  expectNeverPublished,
  expectProblem,
  expectPublishedOnce,
  faults,
  inSeconds,
  serve,
  setUp,
} from '../support'

const { project, client, request, connectAccount, schedule, network, proxy, tidings } = await setUp()

const connect = (json: object) => request('/accounts', { json })

describe.concurrent('connecting an account', () => {
  test('answers 201, then 200 with the same id however the account is named', async () => {
    const { did, handle, appPassword: password } = await network.createAccount()

    const first = await connect({ identifier: handle, password })

    expect(first.status).toBe(201)
    const { account } = await first.json()
    expect(account).toMatchObject({ id: expect.stringMatching(/^acc_/), did, handle, status: 'connected' })
    for (const identifier of [did, `@${handle.toUpperCase()}`, `${handle}@example.com`]) {
      const again = await connect({ identifier, password })
      expect([again.status, (await again.json()).account.id]).toEqual([200, account.id])
    }
    expect((await client.listAccounts()).accounts.filter((listed) => listed.did === did)).toHaveLength(1)
  })

  test('takes the service that it is given, with no lookup of the handle', async () => {
    const account = await network.createAccount()

    await client.addAccount({
      identifier: account.handle,
      password: account.appPassword,
      service: network.pdsUrl,
    })

    expect(proxy.requests({ account, method: 'resolveHandle' })).toEqual([])
  })

  test('tells a wrong password, an unknown handle and an outage apart', async () => {
    const account = await network.createAccount()
    const good = { identifier: account.handle, password: account.appPassword }

    expect(await expectProblem(connect({ ...good, password: 'aaaa-bbbb-cccc-dddd' }), 422)).toMatchObject({
      errors: [{ path: 'password' }],
    })
    expect(await expectProblem(connect({ ...good, identifier: 'nobody.test' }), 422)).toMatchObject({
      errors: [{ path: 'identifier' }],
    })
    proxy.always(faults.failBeforeCommit, { account })
    expect(await expectProblem(connect(good), 502)).toMatchObject({ code: 'bluesky_unavailable' })

    expect((await client.listAccounts()).accounts.map(({ did }) => did)).not.toContain(account.did)
  })

  test('does not follow a redirect with the password', async ({ onTestFinished }) => {
    const reached: string[] = []
    const elsewhere = await serve((incoming, outgoing) =>
      outgoing.end(String(reached.push(incoming.url ?? ''))),
    )
    onTestFinished(elsewhere.close)
    const account = await network.createAccount()
    proxy.once(faults.respond(307, {}, { location: elsewhere.url }), { account, method: 'createSession' })

    await expectProblem(connect({ identifier: account.handle, password: account.appPassword }), 502)

    expect(reached).toEqual([])
  })
})

test('disconnecting fails the waiting posts and refuses new ones, until the account is connected again', async () => {
  const account = await connectAccount()
  const waiting = await schedule(account, { publishAt: inSeconds(3600) })

  await client.disconnectAccount({ accountId: account.id })

  await expectNeverPublished(project, account, waiting, 'account_disconnected')
  expect((await client.listAccounts()).accounts.map(({ id }) => id)).not.toContain(account.id)
  await expect(schedule(account)).rejects.toThrow(/connect/i)

  expect((await connectAccount(account)).id).toBe(account.id)
  await expectPublishedOnce(project, account, await schedule(account))
})

test('a private service that is not in TRUSTED_HOSTS is never called', async () => {
  await tidings.restart({ TRUSTED_HOSTS: '' })
  const account = await network.createAccount()

  const answer = connect({
    identifier: account.handle,
    password: account.appPassword,
    service: network.pds.directUrl,
  })

  expect(await expectProblem(answer, 422)).toMatchObject({
    code: 'address_refused',
    detail: expect.stringContaining('TRUSTED_HOSTS'),
  })
})
