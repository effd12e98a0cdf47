import { operations } from '@/lib/contract/operations'
import { expect, expectAccessible, test } from './support'

test.use({ signedIn: false })

test('the reference needs no login, lists every call, and opens at a link', async ({ page, baseURL }) => {
  await page.goto('/reference#createPost')
  const createPost = page.locator('#createPost')
  await expect(createPost.getByRole('figure')).toContainText(`curl -X POST "${baseURL}/api/v1/posts"`)
  await expect(createPost.getByRole('listitem').filter({ hasText: 'accountIds' })).toContainText('required')
  const listed = await page.locator('details[id]').evaluateAll((entries) => entries.map(({ id }) => id))
  expect(listed).toEqual(expect.arrayContaining([...Object.keys(operations), 'target.failed']))

  await createPost.getByText('Fields of post').click()
  await createPost.getByText('Fields of targets').click()
  await expect(createPost.getByText('means that nothing is on Bluesky')).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('searchbox').fill('rotate secret')
  await expect(page.locator('summary')).toHaveCount(1)
  await page.getByRole('searchbox').fill('teleport')
  await expect(page.getByText('No call matches')).toBeVisible()
})
