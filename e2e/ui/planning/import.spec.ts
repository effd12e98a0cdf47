import type { Page } from '@playwright/test'
import { importFile, manyRows, scheduledPosts } from '../../support/planning'
import { workbook } from '../../support/workbook'
import { expect, expectAccessible, test } from '../support'
import { textsOn } from '../support/arrange'
import { button, rowOf } from '../support/find'
import { at, expectToPublish, expectWaitingAt, MONDAY, TUESDAY, ZONE } from './support'

const YEAR = MONDAY.slice(0, 4)

async function choose(page: Page, content: string | Buffer, name = 'plan.csv'): Promise<void> {
  await page.goto('/import')
  const buffer = Buffer.from(content)
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer })
}

test('a dropped file is previewed in the chosen zone and date order, and then imported', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await page.goto('/import')
  await expectAccessible(page)
  const dataTransfer = await page.evaluateHandle((csv) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([csv], 'plan.csv'))
    return transfer
  }, `Message,Date\n<b>Rye</b> is back,07/06/${YEAR} 09:00\nClosed for a day,soon`)
  await page.getByRole('region', { name: 'File to import' }).dispatchEvent('drop', { dataTransfer })

  await expect(page.getByText('could have the day or the month first')).toBeVisible()
  await button(page, 'Day first').click()
  await page.getByLabel('Time zone').selectOption('Asia/Tokyo')
  await expect(rowOf(page, '<b>Rye</b> is back')).toContainText(`Jun 7, ${YEAR}, 9:00 AM GMT+9`)
  await expect(rowOf(page, 'Closed for a day')).toContainText(/Row 3.*Date.*soon/)
  await page.getByText('Columns', { exact: true }).click()
  await expectAccessible(page)
  await expectWaitingAt(project, account)

  await button(page, 'Import 1 post').click()
  await expect(page.getByText('1 post scheduled. 1 row left out for errors.')).toBeVisible()
  await expectAccessible(page)
  await expectWaitingAt(project, account, `${YEAR}-06-07T00:00:00.000Z`)
  await expectToPublish(project, account, '<b>Rye</b> is back')
})

test('columns that are not recognised are mapped by hand, and no account is guessed', async ({
  page,
  project,
}) => {
  const [bystander, account] = [await project.connectAccount(), await project.connectAccount()]
  await choose(page, `Intern,Wortlaut,Erfasst,Termin\nAsk first,Rye is back,${MONDAY} 08:00,${TUESDAY} 10:00`)

  await button(page, 'Choose the columns').click()
  await page.getByLabel('Intern').selectOption('text')
  await page.getByLabel('Wortlaut').selectOption('text')
  await expect(page.getByLabel('Intern')).toHaveValue('ignore')
  await page.getByLabel('Termin').selectOption('publishAt')
  await expect(page.getByText('Choose the accounts that these posts are for.')).toBeVisible()
  await page.getByRole('checkbox', { name: account.handle }).check()
  await button(page, 'Import 1 post').click()

  await expectWaitingAt(project, account, at(TUESDAY, '10:00'))
  await expectToPublish(project, bystander)
  await expectToPublish(project, account, 'Rye is back')
})

test('another sheet of a workbook is chosen', async ({ page, project }) => {
  const account = await project.connectAccount()
  const sheet = (text: string) => [
    ['text', 'publishAt'],
    [text, `${MONDAY} 09:00`],
  ]
  await choose(page, workbook({ Ideas: sheet('Not yet'), June: sheet('Rye is back') }), 'plan.xlsx')
  await expect(rowOf(page, 'Not yet')).toBeVisible()
  await page.getByLabel('Sheet').selectOption('June')
  await expect(rowOf(page, 'Rye is back')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Import 1 post').click()

  await expectWaitingAt(project, account, at(MONDAY, '09:00'))
  await expectToPublish(project, account, 'Rye is back')
})

test('a mended row is offered as a replacement', async ({ page, project }) => {
  const account = await project.connectAccount()
  const csv = `text,publishAt\nRye is bakc,${MONDAY} 09:00\nSpelt too,${TUESDAY} 09:00`
  await importFile(project.client, account, csv, { timeZone: ZONE })

  await choose(page, csv.replace('bakc', 'back'))
  await expect(rowOf(page, 'Rye is back')).toContainText('Before: Rye is bakc')
  await expect(rowOf(page, 'Spelt too')).toContainText('Already imported')
  await expect(button(page, 'Import')).toBeDisabled()
  await page.getByLabel('Replace 1 changed post').check()
  await button(page, 'Import 1 post').click()

  await expect(page.getByText('1 post scheduled.')).toBeVisible()
  await expectToPublish(project, account, 'Rye is back', 'Spelt too')
})

test('a long file is shown a page at a time, imported with progress, and undone', async ({
  page,
  project,
}) => {
  const account = await project.connectAccount()
  await choose(page, manyRows(1500))
  await expect(rowOf(page, 'Batch')).toHaveCount(50)
  await button(page, 'Later rows').click()
  await expect(rowOf(page, 'Batch').first()).toContainText('Batch 50 ')

  // The answer is held back, or a quick machine would finish before the first look at the progress.
  const answer = Promise.withResolvers<void>()
  await page.route('**/imports?*name=*', async (route) => {
    const response = await route.fetch({ postData: manyRows(1500) })
    await answer.promise
    await route.fulfill({ response })
  })
  await button(page, 'Import 1,500 posts').click()
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuemax', '1500')
  answer.resolve()
  await expect(page.getByText('1,500 posts scheduled.')).toBeVisible({ timeout: 60_000 })
  expect(await scheduledPosts(project.client, account)).toHaveLength(1500)

  await button(rowOf(page, 'plan.csv'), 'Undo').click()
  await button(page, 'Undo import').click()
  await expect(rowOf(page, 'plan.csv')).toContainText('Undone')
  await expectWaitingAt(project, account)
  expect(await textsOn(account)).toEqual([])
})

test('a file that is not UTF-8 is refused, and the sample imports as it is', async ({ page, project }) => {
  const account = await project.connectAccount()
  await choose(page, Buffer.from(`text,publishAt\nCafé,${MONDAY} 09:00`, 'latin1'))
  await expect(page.getByRole('main').getByRole('alert')).toContainText('UTF-8')

  await button(page, 'Choose another').click()
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Download a sample' }).click()
  await page.locator('input[type=file]').setInputFiles(await (await download).path())
  await button(page, 'Import 3 posts').click()

  await expect(page.getByText('2 posts scheduled, 1 draft saved.')).toBeVisible()
  await expectToPublish(
    project,
    account,
    'We open at eight from next week.',
    "Rye, spelt and seeded: this week's loaves. #bread",
  )
})
