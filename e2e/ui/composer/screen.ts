import type { Locator, Page } from '@playwright/test'
import { plainImage } from '../../support/media/samples'
import { expect } from '../support'
import { button } from '../support/find'

export const CREATE_POST = '**/api/v1/posts'

export const textField = (page: Page): Locator => page.getByLabel('Post text')
export const publishButton = (page: Page): Locator => page.getByRole('button', { name: 'Publish now' })
export const part = (page: Page, number: number): Locator =>
  page
    .getByRole('list', { name: 'Thread' })
    .locator('> li')
    .nth(number - 1)

/** Opens a new draft, and waits until the server has this text. */
export async function write(page: Page, text: string): Promise<void> {
  await page.goto('/compose')
  await textField(page).fill(text)
  await expectSaved(page)
}

export async function expectSaved(page: Page): Promise<void> {
  await expect(page.getByText('Draft saved')).toBeVisible()
}

export async function expectWentOut(page: Page): Promise<void> {
  await expect(page.getByText('Your post went out.')).toBeVisible()
}

export async function publish(page: Page): Promise<void> {
  await publishButton(page).click()
  await expectWentOut(page)
}

export interface ChosenFile {
  name: string
  mimeType: string
  buffer: Buffer
}

/** Its width tells it from the others. */
export async function picture(width: number): Promise<ChosenFile> {
  return {
    name: `${width}.png`,
    mimeType: 'image/png',
    buffer: await plainImage(width, 300).png().toBuffer(),
  }
}

export async function chooseFiles(opener: Locator, files: ChosenFile[]): Promise<void> {
  const chooser = opener.page().waitForEvent('filechooser')
  await opener.click()
  await (await chooser).setFiles(files)
}

/** Describes the first file of a part that has no alt text yet. */
export async function describe(scope: Locator, alt: string): Promise<void> {
  await scope
    .getByRole('button', { name: /^(Add alt text|Alt text required)$/ })
    .first()
    .click()
  await scope.page().getByRole('textbox', { name: 'Alt text' }).fill(alt)
  await button(scope.page(), 'Done').click()
}
