import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { describe, expect, onTestFinished, test } from 'vitest'
import { expectProblem, faults, inSeconds, send, setUp, WRITES } from '../support'
import { addPerson } from '../support/tidings/people'

const { tidings, apiKey, projectId, client, connectAccount, request, proxy } = await setUp()
const endpoint = `${tidings.url}/api/mcp`
const owner = (await addPerson(tidings, { projectId, role: 'owner' })).clientIn(projectId)

async function connect(key = apiKey, options = {}) {
  const agent = new Client({ name: 'tests', version: '1.0.0' }, options)
  const requestInit = { headers: { Authorization: `Bearer ${key}` } }
  await agent.connect(new StreamableHTTPClientTransport(new URL(endpoint), { requestInit }))
  onTestFinished(() => agent.close())
  const call = (name: string, input = {}) => agent.callTool({ name, arguments: input })
  const answerOf = async (name: string, input = {}) => {
    const result = await call(name, input)
    expect(result.isError, result.content[0].text).toBeFalsy()
    return result.structuredContent
  }
  return { agent, call, answerOf }
}

describe.each([
  ['2025', {}],
  ['2026', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
])('the protocol of %s', (_, options) => {
  test('an agent finds an account, validates, schedules, lists, moves and cancels', async () => {
    const { answerOf } = await connect(apiKey, options)
    const account = await connectAccount()
    const { accounts } = await answerOf('list_accounts')
    const accountIds = [accounts.find(({ handle }) => handle === account.handle).id]
    const input = { accountIds, text: 'From an agent', publishAt: inSeconds(600), idempotencyKey: account.id }

    expect(await answerOf('validate_post', input)).toMatchObject({ valid: true })
    const { post } = await answerOf('schedule_post', input)
    expect(await answerOf('list_posts', { accountId: accountIds, status: 'scheduled' })).toMatchObject({
      posts: [post],
    })
    const publishAt = inSeconds(900)
    const moved = (await answerOf('move_post', { postId: post.id, publishAt })).post
    await answerOf('cancel_post', { postId: moved.id })

    expect((await answerOf('get_post', { postId: moved.id })).post).toMatchObject({
      status: 'cancelled',
      publishAt,
      replaces: post.id,
    })
    expect(await account.posts()).toEqual([])
  })
})

test('creating needs a key, so an agent that retries posts once', async () => {
  const { agent, call, answerOf } = await connect()
  const account = await connectAccount()
  const input = { accountIds: [account.id], text: 'Only once' }
  const { tools } = await agent.listTools()
  expect(tools.find(({ name }) => name === 'schedule_post').inputSchema.required).toContain('idempotencyKey')
  expect(await call('schedule_post', input)).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('idempotencyKey') }],
  })
  expect(
    await call('schedule_post', { ...input, idempotencyKey: 'typo', publish_at: inSeconds(600) }),
  ).toMatchObject({ isError: true })

  await answerOf('schedule_post', { ...input, idempotencyKey: 'once' })
  expect(await answerOf('schedule_post', { ...input, idempotencyKey: 'once' })).toMatchObject({
    replayed: true,
  })
  expect(await account.posts()).toHaveLength(1)
})

test('a failed post can be retried', async () => {
  const { answerOf } = await connect()
  const account = await connectAccount()
  proxy.once(faults.respond(400, { error: 'InvalidRequest' }), { account, method: WRITES })
  const { post } = await client.createPost({ accountIds: [account.id], text: 'Second time lucky' })
  await answerOf('retry_post', { postId: post.id })
  await answerOf('retry_post', { postId: post.id })
  expect(await account.posts()).toHaveLength(1)
})

test("a refusal is the API's own, word for word", async () => {
  const { call } = await connect()
  const json = { accountIds: [(await connectAccount()).id], text: 'x'.repeat(301), idempotencyKey: 'long' }
  const { code, detail, errors } = await expectProblem(request('/posts', { json }), 422)
  expect(await call('schedule_post', json)).toMatchObject({
    isError: true,
    structuredContent: { code, detail, errors },
  })
})

test("a tool has the rights of its caller's key, and no more", async () => {
  const account = await connectAccount()
  const { post } = await client.createPost({
    accountIds: [account.id],
    text: 'Ours',
    publishAt: inSeconds(600),
  })
  const { key, secret } = await owner.createKey({ name: 'Reader', readOnly: true })
  const reader = await connect(secret)
  const stranger = await connect((await tidings.createProject()).apiKey)

  expect(await reader.answerOf('get_post', { postId: post.id })).toEqual({ post })
  expect((await reader.call('cancel_post', { postId: post.id })).structuredContent.code).toBe('forbidden')
  expect((await stranger.call('cancel_post', { postId: post.id })).structuredContent.code).toBe('not_found')
  await owner.revokeKey({ keyId: key.id })
  await expect(reader.call('list_posts')).rejects.toThrow()
})

test('without a key there is no way in, and bad bodies are refused', async () => {
  await expectProblem(send(endpoint, { json: { jsonrpc: '2.0', id: 1, method: 'tools/list' } }), 401)
  const headers = {
    authorization: `Bearer ${apiKey}`,
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  }
  expect((await fetch(endpoint, { method: 'POST', headers, body: '{' })).status).toBe(400)
  expect((await fetch(endpoint, { method: 'POST', headers, body: ' '.repeat(1_100_000) })).status).toBe(413)
})
