import { expect, test } from 'vitest'
import { type ClientOptions, createClient } from '@/lib/client'
import { API_PATH, operations } from '@/lib/contract/operations'
import { createApi } from '@/lib/http/api'
import { setUp } from '../../support'
import { DocumentChecker } from '../../support/openapi'
import { addPerson } from '../../support/tidings/people'
import { audiences, calls } from './calls'
import { buildWorld } from './world'

const world = await buildWorld(await setUp())
const { tidings, projectId, people } = world
const checker = new DocumentChecker(await world.client.getOpenApi())

const readOnlyKey = (await world.asOwner.createKey({ name: 'Reader', readOnly: true })).secret
const other = await tidings.createProject('Other')
const stranger = await addPerson(tidings, { projectId: other.projectId, role: 'owner' })

type Send = ClientOptions['fetch']
const withKey = (apiKey?: string) => (fetch: Send) =>
  createClient({ baseUrl: tidings.url, apiKey, retries: 0, fetch })
const callers = {
  owner: (send: Send) => people.owner.clientIn(projectId, send),
  editor: (send: Send) => people.editor.clientIn(projectId, send),
  viewer: (send: Send) => people.viewer.clientIn(projectId, send),
  key: withKey(world.apiKey),
  readOnlyKey: withKey(readOnlyKey),
  nobody: withKey(),
  otherKey: withKey(other.apiKey),
  otherOwner: (send: Send) => stranger.clientIn(other.projectId, send),
  otherOwnerNamingOurProject: (send: Send) => stranger.clientIn(projectId, send),
}

/** Makes the call, and checks both it and its answer against the OpenAPI document. */
async function call(caller: string, name: string, input: unknown) {
  const exchanges = []
  const client = callers[caller](async (url, init) => {
    const response = await fetch(url, init)
    exchanges.push({ method: init.method, url, requestBody: init.body, response: response.clone() })
    return response
  })
  await client[name](input).catch((error) => expect(error.name).toBe('Problem'))
  const [{ response }] = exchanges
  const body = await response.clone().text()
  await checker.expectDescribed(name, exchanges[0])
  return { status: response.status, ok: response.ok, body, note: `${caller}: ${body.slice(0, 300)}` }
}

const idsIn = (text = '') => text.match(/\b[a-z]{3,4}_[0-9a-z]{25}\b/g) ?? []
const ourIds = new Set([projectId, world.account.id])

test('the table, the contract, the router and the document hold the same routes', () => {
  expect(Object.keys(calls).sort()).toEqual(Object.keys(operations).sort())

  const served = createApi(tidings.ctx)
    .routes.filter(({ path }) => path.startsWith(API_PATH))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`)
  const described = Object.entries(checker.document.paths).flatMap(([path, item]) =>
    Object.keys(item).map((method) => `${method.toUpperCase()} ${API_PATH}${path}`),
  )
  expect(described.sort()).toEqual(served.sort())
  expect(served).toHaveLength(Object.keys(calls).length)
})

test.each(Object.entries(calls))('%s', async (name, [audience, makeInput = () => ({})]) => {
  const inputFor = async (caller: string) => makeInput(world, people[caller] ?? people.owner)
  const allowed = audiences[audience]
  const input = await inputFor('owner')
  const named = idsIn(JSON.stringify(input))

  for (const caller of audiences.anyone.filter((each) => !allowed.includes(each))) {
    const { status, note } = await call(caller, name, input)
    expect(status, note).toBe(caller === 'nobody' ? 401 : 403)
  }
  if (audience !== 'anyone' && audience !== 'people') {
    const { status, note } = await call('otherOwnerNamingOurProject', name, input)
    expect(status, note).toBe(404)
  }
  const strangers = allowed.includes('key') ? ['otherKey', 'otherOwner'] : ['otherOwner']
  if (!allowed.includes('key')) expect((await call('otherKey', name, input)).status).toBe(403)
  for (const caller of named.length > 0 ? strangers : []) {
    const { status, note } = await call(caller, name, input)
    expect(status, note).toBe(404)
  }

  // The owner goes first, with the input that was refused above: so no refusal has used it up.
  for (const caller of allowed) {
    const { ok, body, note } = await call(caller, name, caller === 'owner' ? input : await inputFor(caller))
    expect(ok, note).toBe(true)
    for (const id of idsIn(body)) ourIds.add(id)
  }

  // A call that names nothing of ours works in the stranger's own project, and shows nothing of ours.
  for (const caller of named.length === 0 ? strangers : []) {
    const { ok, body, note } = await call(caller, name, await inputFor(caller))
    expect(ok, note).toBe(true)
    expect(idsIn(body).filter((id) => ourIds.has(id))).toEqual([])
  }
})
