import { Validator } from '@seriousme/openapi-schema-validator'
import { expect, test } from 'vitest'
import { curlFor } from '@/components/reference/curl'
import { chaptersOf } from '@/components/reference/document'
import { API_PATH } from '@/lib/contract/operations'
import { setUp } from '../support'
import { examplesIn, setUpReader } from '../support/examples'
import { DocumentChecker } from '../support/openapi'

// Every operation's real answers are checked against the document in every-route/.

const { tidings, client, apiKey, connectAccount } = await setUp()
const { runShell } = await setUpReader()
const document = await (await fetch(`${tidings.url}${API_PATH}/openapi.json`)).json()
const checker = new DocumentChecker(document)
const endpoints = chaptersOf(document).flatMap((chapter) => chapter.endpoints)

test('the document needs no key, and is valid OpenAPI 3.1', async () => {
  const validator = new Validator()
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true })
  expect(validator.version).toBe('3.1')
})

test('each JSON body has an example that its own schema accepts', () => {
  const withBody = endpoints.filter(
    ({ isEvent, requestBody }) => !isEvent && requestBody?.content['application/json'],
  )
  expect(withBody.length).toBeGreaterThan(20)
  for (const { path, method, requestBody } of withBody) {
    const { example } = requestBody.content['application/json']
    expect(checker.faultsOf(['paths', path, method.toLowerCase(), 'requestBody'], example), path).toEqual([])
  }
})

test('an answer with a field missing, mistyped or added does not pass for a match', async () => {
  const { project } = await client.getProject()
  const faultsOf = (changes: object) =>
    checker.faultsOf(['paths', '/project', 'get', 'responses', '200'], {
      project: { ...project, ...changes },
    })
  expect(faultsOf({})).toEqual([])
  for (const changes of [{ name: undefined }, { name: 5 }, { secret: 'x' }])
    expect(faultsOf(changes)).not.toEqual([])
})

test('the event shown in the docs matches the document', async () => {
  const [json] = (await examplesIn('webhooks.md')).json
  expect(checker.faultsOf(['webhooks', 'target.published', 'post', 'requestBody'], JSON.parse(json))).toEqual(
    [],
  )
})

test("the reference's curl commands work as pasted", async () => {
  const account = await connectAccount()
  const paste = async (name: string, variables = {}) => {
    const command = curlFor(
      endpoints.find(({ operationId }) => operationId === name),
      tidings.url + API_PATH,
    )
    return JSON.parse(
      await runShell(command, { TIDINGS_API_KEY: apiKey, ACCOUNT_ID: account.id, ...variables }),
    )
  }
  const { post } = await paste('createPost')
  expect(await account.posts()).toMatchObject([{ uri: post.targets[0].uri }])
  expect(await paste('getPost', { POST_ID: post.id })).toEqual({ post })
  const period = { FROM: '2020-01-01T00:00:00+01:00', TO: '2020-01-08T00:00:00+01:00' }
  expect(await paste('getCalendar', period)).toMatchObject({ entries: [] })
  expect(await paste('uploadMedia', { FILE: 'bread.jpg' })).toMatchObject({ media: { kind: 'image' } })
})
