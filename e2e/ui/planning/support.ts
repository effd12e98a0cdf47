import { expect, type Locator, type Page } from '@playwright/test'
import { Temporal } from 'temporal-polyfill'
import type { Post } from '@/lib/client'
import { addDays, type Day, toInstant } from '@/lib/core/time'
import { scheduledPosts } from '../../support/planning'
import type { ConnectedAccount, TestProject } from '../../support/tidings/project'
import { textsOn } from '../support/arrange'

/** The browser's, from playwright.config.ts. */
export const ZONE = 'America/New_York'

const nextYear = Temporal.Now.plainDateISO(ZONE).year + 1

/** In the United States, the second Sunday of March. Next year's is ahead whenever the tests run. */
export const SUMMER_TIME_STARTS = sundayFrom(`${nextYear}-03-08`)

/** A week that lies within one month, far from any change of the clocks. */
const sunday = sundayFrom(`${nextYear}-06-08`)
export const MONDAY = addDays(sunday, 1)
export const TUESDAY = addDays(sunday, 2)
export const THURSDAY = addDays(sunday, 4)

function sundayFrom(day: Day): Day {
  return addDays(day, 7 - Temporal.PlainDate.from(day).dayOfWeek)
}

export function at(day: Day, time: string, zone = ZONE): string {
  return toInstant(`${day}T${time}`, zone).toISOString()
}

export function card(within: Page | Locator, text: string): Locator {
  return within.getByRole('button', { name: text })
}

export function cell(page: Page, day: Day): Locator {
  return page.locator(`[role=cell][data-date="${day}"]`)
}

interface Point {
  x: number
  y: number
}

export async function middleOf(element: Locator): Promise<Point> {
  await expect(element).toBeVisible()
  const box = await element.boundingBox()
  if (!box) throw new Error('The element has left the page.')
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
}

/** The middle of that quarter of an hour in the week. */
export async function weekPoint(page: Page, day: Day, time: string): Promise<Point> {
  const { x } = await middleOf(cell(page, day))
  const { y } = await middleOf(page.locator(`[data-time="${time}:00"]`).last())
  return { x, y }
}

export async function drag(
  page: Page,
  element: Locator,
  to: Point,
  beforeDrop?: () => Promise<unknown>,
): Promise<void> {
  const from = await middleOf(element)
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await page.mouse.move(to.x, to.y, { steps: 6 })
  await beforeDrop?.()
  await page.mouse.up()
}

export async function expectWaitingAt(
  { client }: TestProject,
  account: ConnectedAccount,
  ...times: string[]
): Promise<void> {
  await expect
    .poll(async () => (await scheduledPosts(client, account)).map(({ dueAt }) => dueAt))
    .toEqual(times)
}

/** Nothing has gone out early, and when all that waits is sent, the PDS holds just these texts, each once. */
export async function expectToPublish(
  project: TestProject,
  account: ConnectedAccount,
  ...texts: string[]
): Promise<void> {
  expect(await textsOn(account)).toEqual([])
  const publish = ({ id }: Post): Promise<unknown> => project.client.movePost({ postId: id })
  await Promise.all((await scheduledPosts(project.client, account)).map(publish))
  expect((await textsOn(account)).sort()).toEqual(texts.sort())
}
