import { landscape } from '../demo/pictures'
import { expect, test } from './support'

const markup = (name: string) => `<img src=x onerror="window.ran='${name}'"><b>${name}</b>`

test('markup in text, alt text, cards and names is shown as text', async ({
  page,
  project,
  network,
  site,
}) => {
  const onPds = await network.createAccount()
  await onPds.agent.upsertProfile(() => ({ displayName: markup('name') }))
  const account = await project.connectAccount(onPds)
  await site.asOwner(project.projectId).updateProject({ name: markup('project') })
  const { media } = await project.client.uploadMedia({ file: new Blob([await landscape('dawn')]) })
  const { post } = await project.client.createPost({
    accountIds: [account.id],
    text: markup('text'),
    media: [{ id: media.id, alt: markup('alt') }],
    link: null,
    thread: [
      {
        text: 'More',
        link: { url: `${network.plcUrl}/page`, title: markup('title'), description: markup('card') },
      },
    ],
  })

  const screens = {
    '/queue?tab=sent': ['text'],
    '/settings/accounts': ['name'],
    [`/posts/${post.id}`]: ['name', 'text', 'alt', 'title', 'card'],
  }
  for (const [path, names] of Object.entries(screens)) {
    await page.goto(path)
    for (const name of [...names, 'project']) await expect(page.locator('body')).toContainText(markup(name))
    await expect(page.locator('img[src=x], b')).toHaveCount(0)
    expect(await page.evaluate(() => 'ran' in window)).toBe(false)
  }
  expect((await account.posts())[0]?.value.text).toBe(markup('text'))
})

test('every page has a strict policy with a nonce of its own', async ({ page }) => {
  const nonces = new Set<string | undefined>()
  const paths = ['/sign-in', '/setup', '/queue', '/compose', '/no-such-page']
  for (const path of paths) {
    const response = await page.request.get(path)
    const headers = response.headers()
    const nonce = headers['content-security-policy']?.match(
      /script-src 'nonce-([^']+)' 'strict-dynamic';/,
    )?.[1]
    nonces.add(nonce)

    const scripts = (await response.text()).match(/<script[^>]*>/g) ?? []
    expect(scripts.length).toBeGreaterThan(0)
    for (const script of scripts) expect(script).toContain(`nonce="${nonce}"`)
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'same-origin',
    })
    expect(headers['x-powered-by']).toBeUndefined()
  }
  expect(nonces.size).toBe(paths.length)
})
