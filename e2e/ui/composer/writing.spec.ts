import { expect, expectAccessible, PHONE, test } from '../support'
import { textsOn } from '../support/arrange'
import { button, tabTo } from '../support/find'
import { expectWentOut, part, publish, publishButton, textField, write } from './screen'

test('the ring counts as Bluesky does, and long text splits at the ends of sentences', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await write(page, `${'🎉'.repeat(300)}!?`)
  await expect(textField(page)).toHaveAccessibleDescription('2 characters too many')
  await expect(page.locator('mark')).toHaveText('!?')
  await publishButton(page).click()
  await expect(page.getByText('The text is too long.')).toBeVisible()
  await expectAccessible(page)

  const sentences = ['First', 'Second', 'Third'].map((word) => `${word} comes ${'more '.repeat(35)}bread.`)
  await textField(page).fill(sentences.join(' '))
  await button(page, 'Split into a thread').click()
  await button(part(page, 3), 'Move up').click()
  await button(part(page, 1), 'Remove this part').click()
  await button(page, 'Undo').click()
  await publish(page)
  expect(await textsOn(account)).toEqual([sentences[0], sentences[2], sentences[1]])
})

test("one post goes to two accounts, with their defaults and the writer's settings", async ({
  page,
  project,
}) => {
  const accounts = [await project.connectAccount(), await project.connectAccount()] as const
  const original = (await project.client.createPost({ accountIds: [accounts[0].id], text: 'Any questions?' }))
    .post
  await project.client.updateAccount({
    accountId: accounts[1].id,
    defaults: { langs: ['fr'], labels: ['graphic-media'] },
  })
  await write(page, 'Pour tous')
  for (const { handle } of accounts) await page.getByRole('checkbox', { name: handle }).check()

  const set = async (name: string, change: () => Promise<unknown>) => {
    await page.getByRole('button', { name }).click()
    await change()
    await expectAccessible(page)
    await page.keyboard.press('Escape')
  }
  await set('Language: French', () => page.getByLabel('Language 2').selectOption('German'))
  await set('Anyone can reply', async () => {
    await page.getByRole('radio', { name: 'Some' }).check()
    await page.getByRole('switch', { name: 'Allow quotes' }).click()
  })
  await set('Labels: Graphic media', () => page.getByRole('checkbox', { name: 'Nudity' }).check())
  await set('If late', () => page.getByLabel('Lateness limit').selectOption('15 minutes'))
  await publish(page)

  expect((await project.client.listPosts()).posts[0]?.maxDelaySeconds).toBe(900)
  for (const account of accounts) {
    expect((await account.posts()).at(-1)?.value).toMatchObject({
      text: 'Pour tous',
      langs: ['fr', 'de'],
      labels: { values: [{ val: 'nudity' }, { val: 'graphic-media' }] },
    })
    expect(await account.records('app.bsky.feed.threadgate')).toMatchObject([
      { value: { allow: [{ $type: 'app.bsky.feed.threadgate#mentionRule' }] } },
    ])
    expect(await account.records('app.bsky.feed.postgate')).toHaveLength(1)
  }

  await textField(page).fill('One answer')
  await button(page, 'Reply to…').click()
  await page.getByLabel('Address').fill('not a post')
  await page.keyboard.press('Enter')
  await expect(page.getByText('That is not a link to a Bluesky post.')).toBeVisible()
  await expectAccessible(page)
  await page.getByLabel('Address').fill(original.targets[0]?.url ?? '')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('figure', { name: 'Replying to' })).toContainText('Any questions?')
  await publishButton(page).click()
  await expect
    .poll(async () => (await accounts[1].posts()).at(-1)?.value)
    .toMatchObject({
      text: 'One answer',
      labels: { values: [{ val: 'graphic-media' }] },
      reply: { parent: { uri: original.targets[0]?.uri } },
    })
})

test('a thread with a mention is written and sent by keyboard alone, on a phone’s width', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  const { keyboard } = page
  await page.setViewportSize(PHONE)
  await page.goto('/compose')
  await expect(textField(page)).toBeFocused()
  await keyboard.type(`Thanks @${account.handle.slice(0, 4)}`)
  await expect(page.getByRole('option', { name: account.handle })).toBeVisible()
  await expectAccessible(page)
  await keyboard.press('Enter')
  await keyboard.type('for the')

  for (const text of ['flour', 'And for the eggs']) {
    await tabTo(page, button(part(page, 1), 'Add to thread'))
    await keyboard.press('Enter')
    await keyboard.type(text)
    if (text !== 'flour') continue
    await keyboard.press('Home')
    await keyboard.press('Backspace')
  }
  await tabTo(page, page.getByRole('radio', { name: 'Now' }))
  await keyboard.press('Enter')
  await expect(page.getByText('Draft saved')).toBeVisible()
  expect(await textsOn(account)).toEqual([])
  await keyboard.press('Control+Enter')

  await expectWentOut(page)
  await expect(textField(page)).toBeFocused()
  await expectAccessible(page)
  expect(await account.posts()).toMatchObject([
    {
      value: {
        text: `Thanks @${account.handle} for the flour`,
        facets: [{ features: [{ did: account.did }] }],
      },
    },
    { value: { text: 'And for the eggs' } },
  ])
})
