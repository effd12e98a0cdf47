import { spawn } from 'node:child_process'
import { expect, onTestFinished, test } from 'vitest'
import { eventually, faults, setUp, WRITES } from '../support'
import { examplesIn, setUpReader } from '../support/examples'
import { freePort } from '../support/loopback'

const { tidings, proxy } = await setUp()
const { folder, runModule, runShell } = await setUpReader()

/** A project with one account, and the variables that the docs ask a reader to set. */
async function newProject() {
  const project = await tidings.createProject()
  const account = await project.connectAccount()
  const env = {
    TIDINGS_URL: tidings.url,
    TIDINGS_API_KEY: project.apiKey,
    ACCOUNT_ID: account.id,
    HANDLE: account.handle,
    TAG: 'v3.0.0',
  }
  const texts = async () => (await account.posts()).map(({ value }) => value.text)
  return { ...project, account, env, texts }
}

test.concurrent('integrating.md: each shell example posts once, however often it is run', async () => {
  const { env, texts } = await newProject()
  for (const script of (await examplesIn('integrating.md')).sh) {
    await runShell(script, env)
    await runShell(script, env)
  }
  expect(await texts()).toEqual(['Version 2.4 is out', 'Version v3.0.0 is out'])
})

test.concurrent('integrating.md: the client posts, uploads, retries a failure, reschedules and meters', async () => {
  const { env, texts, account, client } = await newProject()
  proxy.once(faults.respond(400, { error: 'InvalidRequest' }), { account, method: WRITES })

  const printed = await runModule((await examplesIn('integrating.md')).js.join('\n'), env)

  expect(printed).toMatch(/^failed https:.*\nretried published\nunits 2\n/)
  expect(await texts()).toEqual(['New on the menu', 'The summer menu starts today'])
  expect((await client.listPosts({ status: 'scheduled' })).posts).toMatchObject([
    { text: 'Doors open at seven' },
  ])
})

test('webhooks.md: the receiver accepts an event once, and refuses one that is not signed', async () => {
  const { env, client, account } = await newProject()
  const { sh, js } = await examplesIn('webhooks.md')
  const PORT = String(await freePort())
  const RECEIVER_URL = `http://127.0.0.1:${PORT}`
  const { webhook } = JSON.parse(await runShell(sh.join('\n'), { ...env, RECEIVER_URL }))
  const receiver = spawn(process.execPath, ['--input-type=module', '--eval', js.join('\n')], {
    cwd: folder,
    env: { PORT, WEBHOOK_SECRET: webhook.secret },
  })
  onTestFinished(() => void receiver.kill())
  let printed = ''
  receiver.stdout.on('data', (chunk) => {
    printed += chunk
  })
  expect((await eventually(() => fetch(RECEIVER_URL, { method: 'POST', body: '{}' }))).status).toBe(401)

  const { post } = await client.createPost({ accountIds: [account.id], text: 'Signed and sealed' })
  const delivered = () =>
    eventually(
      async () =>
        (await client.listDeliveries({ webhookId: webhook.id, status: 'delivered' })).deliveries[0] ?? false,
    )
  await client.resendDelivery({ webhookId: webhook.id, deliveryId: (await delivered()).id })

  expect((await delivered()).attempts).toHaveLength(2)
  expect(printed).toBe(`target.published ${post.targets[0].url}\n`)
})

test.concurrent('cli.md: the examples publish, schedule, import and list', async () => {
  const { env, texts } = await newProject()
  const printed = await runShell((await examplesIn('cli.md')).sh.join('\n'), env)
  expect(await texts()).toEqual(['Fresh from the oven', 'Three things about rye', 'It is dense', 'It keeps'])
  expect(printed).toMatch(
    /2030-03-04T14:00:00.000Z .* Hot cross buns\n.*2030-03-01T14:00:00.000Z .* Closed on Monday\n$/,
  )
})
