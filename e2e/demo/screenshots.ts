import { mkdirSync } from 'node:fs'
import { chromium, type Page } from '@playwright/test'
import sharp from 'sharp'
import { withCleanup } from '@/lib/async/cleanup'
import { newId } from '@/lib/core/ids'
import { launchOptions } from '../ui/support/browser'
import { LAPTOP, loaded } from '../ui/support/screens'
import { enterProject, ownerCookie } from '../ui/support/site'
import { attachPicture } from './pictures'
import { type Demo, startDemo } from './start'

const FOLDER = 'docs/images'

async function writeDraft({ project: { client }, accounts }: Demo): Promise<string> {
  const draftId = newId('drf')
  await client.saveDraft({
    draftId,
    content: {
      accountIds: [accounts.bakery.id],
      text: 'From Saturday we open at sunrise, with a stall on the quay beside @gardens.test. #HarbourStreet',
      media: [await attachPicture(client, 'dawn'), await attachPicture(client, 'harbour')],
      thread: [{ text: 'The first forty loaves come with a jar of their marmalade.' }],
    },
  })
  return draftId
}

async function capture(page: Page, name: string, url: string): Promise<void> {
  await page.goto(url, { waitUntil: 'networkidle' })
  await loaded(page)
  const file = `${FOLDER}/${name}.webp`
  await sharp(await page.screenshot())
    .webp({ quality: 82, smartSubsample: true })
    .toFile(file)
  console.log(file)
}

await withCleanup(async (defer, stop) => {
  const demo = await startDemo()
  defer(demo.stop)
  const browser = await chromium.launch(launchOptions)
  defer(() => browser.close())

  const { url } = demo.tidings
  const context = await browser.newContext({ viewport: LAPTOP, deviceScaleFactor: 1.5, locale: 'en-GB' })
  await enterProject(context, { url, cookie: await ownerCookie(url), projectId: demo.project.projectId })
  const { posts } = await demo.project.client.listPosts({ attention: true })
  // The demo holds a failure, whose banner would stand in every picture.
  for (const { id } of posts) await demo.project.client.dismissPost({ postId: id })

  mkdirSync(FOLDER, { recursive: true })
  const page = await context.newPage()
  await capture(page, 'composer', `${url}/compose?draft=${await writeDraft(demo)}`)
  await capture(page, 'calendar', `${url}/calendar`)
  await stop()
})
