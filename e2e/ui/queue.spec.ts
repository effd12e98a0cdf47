import { inSeconds } from '../support/eventually'
import { expect, expectAccessible, test } from './support'
import { publishRefused, REFUSAL, refuseNextWrite, textsOn } from './support/arrange'
import { button, chooseFromMenu, rowOf } from './support/find'

test('a post moves from Coming to Sent with no reload, and says how close to its time it was', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await page.goto('/queue')
  await expect(page.getByText('Nothing is scheduled')).toBeVisible()

  const post = await project.schedule(account, { text: 'Doors open', publishAt: inSeconds(3600) })
  await expect(rowOf(page, 'Doors open')).toBeVisible()
  await project.client.movePost({ postId: post.id, publishAt: inSeconds(1) })
  await expect(rowOf(page, 'Doors open')).toBeHidden()

  await page.getByRole('radio', { name: 'Sent', exact: true }).click()
  await expect(rowOf(page, 'Doors open')).toContainText('On time, within')
  const [record] = await account.posts()
  await expect(page.getByRole('link', { name: 'View on Bluesky' })).toHaveAttribute(
    'href',
    `https://bsky.app/profile/${account.did}/post/${record?.uri.split('/').at(-1)}`,
  )
})

test('Retry failed sends to the failed account alone, and the banner goes', async ({
  page,
  project,
  network,
}) => {
  const [fine, refused] = [await project.connectAccount(), await project.connectAccount()]
  await publishRefused(project, network, { text: 'Market on Saturday', by: refused, alongside: [fine] })

  await page.goto('/settings/usage')
  await expect(page.getByText('1 post failed.')).toBeVisible()
  await page.getByRole('link', { name: 'Review' }).click()
  await expect(rowOf(page, 'Market on Saturday')).toContainText(REFUSAL)
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Market on Saturday' }).click()
  await expect(rowOf(page, refused.handle)).toContainText('Nothing is on Bluesky.')
  await expect(rowOf(page, refused.handle).getByRole('list', { name: 'Attempts' })).toContainText(REFUSAL)
  await expectAccessible(page)

  await button(page, 'Retry failed').dblclick()

  await expect(rowOf(page, refused.handle)).toContainText('View on Bluesky')
  await expect(page.getByText('1 post failed.')).toBeHidden()
  expect(await textsOn(refused)).toEqual(['Market on Saturday'])
  expect(await textsOn(fine)).toEqual(['Market on Saturday'])
})

test('a failure that is dismissed posts nothing, and can still be retried from Not sent', async ({
  page,
  project,
  network,
}) => {
  const account = await project.connectAccount()
  await publishRefused(project, network, { text: 'Closed today', by: account })

  await page.goto('/queue?tab=attention')
  await button(page, 'Dismiss').click()

  await expect(page.getByText('All is calm')).toBeVisible()
  await expect(page.getByText('1 post failed.')).toBeHidden()
  await page.getByRole('radio', { name: 'Not sent' }).click()
  await expect(rowOf(page, 'Closed today')).toContainText('Failed')
  expect(await textsOn(account)).toEqual([])

  await chooseFromMenu(page, button(page, 'Post actions'), 'Retry failed')
  await expect.poll(() => textsOn(account)).toEqual(['Closed today'])
})

test('several posts move together across summer time, move back, and are cancelled', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  const planned = {
    'Sale, day one': '2099-03-05T14:00:00.000Z',
    'Sale, day two': '2099-03-06T14:00:00.000Z',
    Newsletter: '2099-04-01T14:00:00.000Z',
  }
  for (const [text, publishAt] of Object.entries(planned))
    await project.schedule(account, { text, publishAt })
  async function schedule() {
    const { posts } = await project.client.listPosts({ status: 'scheduled' })
    return Object.fromEntries(posts.map(({ text, dueAt }) => [text, dueAt]))
  }
  async function selectBoth() {
    await rowOf(page, 'day one').getByRole('checkbox').check()
    await button(page, 'Select all').click()
    await expect(page.getByText('2 selected')).toBeVisible()
  }

  await page.goto('/queue')
  await page.getByLabel('Search posts').fill('SALE')
  await expect(page).toHaveURL(/q=SALE/)
  await expect(rowOf(page, 'Newsletter')).toBeHidden()
  await selectBoth()
  await expectAccessible(page)
  await button(page, 'Move').click()
  await page.getByLabel('Date and time').fill('2099-03-07T09:00')
  await expect(page.getByText('The last goes out on Sun, Mar 8, 2099, 9:00 AM.')).toBeVisible()
  await button(page.getByRole('dialog', { name: 'Move 2 posts' }), 'Move').click()
  await expect(page.getByText('2 posts moved')).toBeVisible()
  expect(await schedule()).toEqual({
    ...planned,
    'Sale, day one': '2099-03-07T14:00:00.000Z',
    'Sale, day two': '2099-03-08T13:00:00.000Z',
  })

  await button(page, 'Undo').click()
  await expect(page.getByRole('heading', { name: 'Mar 6' })).toBeVisible()
  expect(await schedule()).toEqual(planned)

  await selectBoth()
  await button(page, 'Cancel posts').click()
  await button(page, 'Cancel 2 posts').click()
  await expect(page.getByText('No post matches')).toBeVisible()
  expect(await schedule()).toEqual({ Newsletter: planned.Newsletter })
  expect(await textsOn(account)).toEqual([])
})

test('a post goes back to draft with its text, and is published once from there', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  const post = await project.schedule(account, { text: 'Second thoughts', publishAt: inSeconds(3600) })

  await page.goto(`/posts/${post.id}`)
  await chooseFromMenu(page, button(page, 'Post actions'), 'Back to draft')
  await expect(page.getByLabel('Post text')).toHaveText('Second thoughts')
  await page.getByRole('radio', { name: 'Now' }).click()
  await button(page, 'Publish now').click()

  await expect.poll(() => textsOn(account)).toEqual(['Second thoughts'])
  expect((await project.client.getPost({ postId: post.id })).post.status).toBe('cancelled')
})

test('a post is reposted by another account, the repost is undone, and the post is deleted', async ({
  page,
  project,
}) => {
  const [author, friend] = [await project.connectAccount(), await project.connectAccount()]
  const { post } = await project.client.createPost({ accountIds: [author.id], text: 'Half price until noon' })
  const reposts = () => friend.records<{ subject: { uri: string } }>('app.bsky.feed.repost')

  await page.goto(`/posts/${post.id}`)
  await button(page, 'Repost').click()
  await page.getByLabel('Reposted by').selectOption(friend.id)
  await expectAccessible(page)
  await button(page, 'Repost now').click()
  await expect(rowOf(page, 'Repost by')).toContainText('Done')
  expect((await reposts()).map(({ value }) => value.subject.uri)).toEqual([post.targets[0]?.uri])

  await button(page, 'Undo repost').click()
  await expect(rowOf(page, 'Repost by')).toContainText('Undone')
  expect(await reposts()).toEqual([])

  await button(page, 'Delete from Bluesky').click()
  await button(page, 'Delete now').click()
  await expect(page.getByText('Deleted from Bluesky on')).toBeVisible()
  expect(await textsOn(author)).toEqual([])
})

test('a deletion that fails shows on every screen, and is tried again', async ({
  page,
  project,
  network,
}) => {
  const account = await project.connectAccount()
  const { post } = await project.client.createPost({
    accountIds: [account.id],
    text: 'Half price until noon',
  })
  refuseNextWrite(network, account)
  await project.client.createFollowUp({ postId: post.id, kind: 'delete', afterSeconds: 1 })

  await page.goto('/drafts')
  await expect(page.getByText('A repost or deletion failed.')).toBeVisible()
  await page.getByRole('link', { name: 'Review' }).click()
  await expect(rowOf(page, 'Half price until noon')).toContainText('The post is still up.')
  await expectAccessible(page)

  await button(page, 'Try again').click()
  await expect(page.getByText('All is calm')).toBeVisible()
  await expect(page.getByText('A repost or deletion failed.')).toBeHidden()
  await expect.poll(() => textsOn(account)).toEqual([])
})

test("a post's page follows it when it moves, and names a time that summer time skips", async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  const post = await project.schedule(account, { publishAt: inSeconds(3600) })

  await page.goto(`/posts/${post.id}`)
  await chooseFromMenu(page, button(page, 'Post actions'), 'Move')
  await page.getByLabel('Date and time').fill('2099-03-08T02:30')
  await expect(page.getByText('skip that time, so it will be 3:30 AM')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Move').click()

  await expect(page.getByText('Goes out on Sun, Mar 8, 2099, 3:30 AM.')).toBeVisible()
  const { posts } = await project.client.listPosts()
  expect(posts).toMatchObject([{ replaces: post.id, dueAt: '2099-03-08T07:30:00.000Z' }])
  expect(await textsOn(account)).toEqual([])
})

test('a long queue shows a page at a time, and can be narrowed to one account', async ({ page, project }) => {
  const [busy, quiet] = [await project.connectAccount(), await project.connectAccount()]
  await Promise.all(
    Array.from({ length: 50 }, () => project.schedule(busy, { publishAt: '2099-03-05T14:00:00Z' })),
  )
  await project.schedule(quiet, { text: 'Last in line', publishAt: '2099-03-06T14:00:00Z' })

  await page.goto('/queue')
  await expect(rowOf(page, '@')).toHaveCount(50)
  await button(page, 'Show more').click()
  await expect(rowOf(page, '@')).toHaveCount(51)

  await page.getByRole('button', { name: 'Select day' }).click()
  await expect(page.getByText('50 selected')).toBeVisible()

  await page.getByLabel('Account').selectOption(quiet.id)
  await page.reload()
  await expect(rowOf(page, '@')).toHaveText([/Last in line/])
})

test('a list that cannot load says so, and recovers by itself', async ({ page, project }) => {
  await project.schedule(await project.connectAccount(), { text: 'Still here', publishAt: inSeconds(3600) })
  await page.route('**/api/v1/posts?*', (route) => route.abort())
  await page.goto('/queue')
  await expect(page.getByText('Tidings could not be reached.')).toBeVisible()
  await expectAccessible(page)

  await page.unrouteAll()

  await expect(rowOf(page, 'Still here')).toBeVisible()
})
