import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { expectProblem, faults, inSeconds, setUp, WRITES } from '../support'
import { setUpReader } from '../support/examples'
import { startFlakyGateway } from '../support/flaky-gateway'
import { runCommand } from '../support/tidings/command'

const { tidings, apiKey, connectAccount, request, proxy } = await setUp()
const env = { TIDINGS_URL: tidings.url, TIDINGS_API_KEY: apiKey }
const run = (...args: string[]) => runCommand(args, env)
const { folder } = await setUpReader()

async function json(...args: string[]) {
  const { exitCode, stdout, stderr } = await run(...args, '--json')
  expect(exitCode, stderr).toBe(0)
  return JSON.parse(stdout)
}

describe.concurrent('the client commands', { timeout: 120_000 }, () => {
  test('standard input, an image and a thread are posted once under a key', async () => {
    const account = await connectAccount()
    const args = ['post', '--account', `@${account.handle}`, '--key', account.id, '--thread', 'Part two']
    const post = () =>
      runCommand([...args, '--media', join(folder, 'bread.jpg'), '--alt', 'A loaf'], env, 'Café\r\nopen 🎉\n')
    const [first, again] = [await post(), await post()]

    expect(await account.posts()).toMatchObject([
      { value: { text: 'Café\nopen 🎉', embed: { images: [{ alt: 'A loaf' }] } } },
      { value: { text: 'Part two' } },
    ])
    expect(first).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining(`${account.handle}: published https://`),
    })
    expect(again).toMatchObject({
      exitCode: 0,
      stdout: first.stdout,
      stderr: expect.stringContaining('nothing new'),
    })
    expect(again.stderr).not.toContain('differs')
  })

  test('a failed target exits with 1, on a replay too, and retry posts to that account alone', async () => {
    const [good, bad] = await Promise.all([connectAccount(), connectAccount()])
    proxy.once(faults.respond(400, { error: 'InvalidRequest' }), { account: bad, method: WRITES })
    const args = ['post', 'To both', '--account', good.did, '--account', bad.id, '--key', bad.id]

    expect(await run(...args)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('failed (rejected)'),
    })
    const replay = await run(...args, '--json')
    expect(replay.exitCode).toBe(1)
    await json('retry', JSON.parse(replay.stdout).post.id)

    expect([(await good.posts()).length, (await bad.posts()).length]).toEqual([1, 1])
  })

  test('publishing now waits out a rate limit, and says why', async () => {
    const account = await connectAccount()
    proxy.once((exchange) => faults.rateLimit(Date.now() + 12_000)(exchange), { account, method: WRITES })
    const { exitCode, stdout, stderr } = await run(
      'post',
      'Worth the wait',
      '--account',
      account.handle,
      '--json',
    )
    expect(exitCode).toBe(0)
    expect(stderr).toMatch(/Waiting for post_\w+: .*limit/)
    expect(await account.posts()).toMatchObject([{ cid: JSON.parse(stdout).post.targets[0].cid }])
  })

  test('a lost answer gives one post, with no key given', async () => {
    const account = await connectAccount()
    const { url } = await startFlakyGateway(tidings.url, 1)
    const result = await runCommand(['post', 'Once', '--account', account.handle], {
      ...env,
      TIDINGS_URL: `${url}/api/v1/`,
    })
    expect(result).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('Trying again') })
    expect(await account.posts()).toHaveLength(1)
  })

  test('a post is scheduled, moved, listed, shown and cancelled', async () => {
    const account = await connectAccount()
    const first = await json(
      'post',
      'Red \u001b[31malert',
      '--account',
      account.handle,
      '--at',
      inSeconds(600),
    )
    const at = inSeconds(900)
    const { post } = await json('move', first.post.id, '--at', at)

    expect((await json('list', '--account', account.handle)).posts).toMatchObject([
      { id: post.id, publishAt: at },
    ])
    const { stdout } = await run('show', post.id)
    expect(stdout).toContain(`${post.id} scheduled, due ${at}`)
    expect(stdout, 'text cannot steer the terminal').toContain('Red \uFFFD[31malert')
    expect((await json('cancel', post.id)).post.status).toBe('cancelled')
    expect((await run('accounts')).stdout).toMatch(new RegExp(`${account.id} +${account.handle} +connected`))
  })

  test('an import schedules the good rows, names the bad one, and exits with 1', async () => {
    const account = await connectAccount()
    const file = join(folder, `${account.id}.csv`)
    await writeFile(file, `text,publishAt\nGood,${inSeconds(600)}\nBad,the day after never\n`)
    const args = ['import', file, '--account', account.handle]

    expect((await run(...args, '--dry-run')).stdout).toContain('Dry run: 1 new, 1 invalid.')
    expect(await run(...args)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/Row 3.*\nRows: 1 created, 1 invalid/),
    })
    expect((await json('list', '--account', account.handle)).posts).toMatchObject([{ text: 'Good' }])
  })

  test("a refusal is the API's own, and names the option at fault", async () => {
    const account = await connectAccount()
    const body = { accountIds: [account.id], text: 'When?', publishAt: 'tomorrow' }
    const { errors } = await expectProblem(request('/posts', { json: body }), 422)
    expect(await run('post', 'When?', '--account', account.handle, '--at', 'tomorrow')).toEqual({
      exitCode: 1,
      stdout: '',
      stderr: `--at: ${errors[0].message}\n`,
    })
  })

  test('a slip is named, and nothing is posted', async () => {
    const account = await connectAccount()
    const post = ['post', 'Oops', '--account', account.handle]
    const slips = [
      [['post', 'Oops', '--account', 'nobody.test'], env, 'no account nobody.test'],
      [[...post, '--media', join(folder, 'missing.jpg')], env, 'Cannot read'],
      [[...post, '--at', ''], env, 'RFC 3339'],
      [[...post, '--key', ''], env, 'at least 1 character'],
      [post, { ...env, TIDINGS_URL: new URL(tidings.url).host }, "the server's address"],
      [post, { TIDINGS_URL: tidings.url }, 'Set TIDINGS_API_KEY'],
      [post, { ...env, TIDINGS_API_KEY: 'tdg_wrong' }, 'not known'],
    ]
    for (const [args, settings, cause] of slips) {
      expect(await runCommand(args, settings)).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining(cause),
      })
    }
    expect(await account.posts()).toEqual([])
  })
})
