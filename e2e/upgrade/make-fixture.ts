// Stores this version's data as a backup, with what the API said of it. Run it once for each release:
//   npm run fixture
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newId } from '@/lib/core/ids'
import { backUp } from '@/lib/server/backup'
import { createSetupLink } from '@/lib/services/users/setup'
import manifest from '@/package.json' with { type: 'json' }
import { asBlob, plainImage } from '../support/media/samples'
import { respond } from '../support/network/faults'
import { startNetwork } from '../support/network/network'
import { WRITES } from '../support/network/proxy'
import { startTidings } from '../support/tidings/in-process'
import { createOwner } from '../support/tidings/owner'
import { answerTo, FIXTURES, type Fixture } from './fixture'

/** So that what is scheduled stays scheduled. */
const FAR_OFF = '2099-03-01T09:00'

const network = await startNetwork()
const tidings = await startTidings(network)
await createOwner((await createSetupLink(tidings.ctx)) ?? '')
const { client, apiKey, connectAccount } = await tidings.createProject('Bakery')
const account = await connectAccount('bakery')
const accountIds = [account.id]
const later = { accountIds, publishAt: `${FAR_OFF}:00Z` }

const { media } = await client.uploadMedia({ file: asBlob(await plainImage().jpeg().toBuffer()) })
await client.createPost({ accountIds, text: 'Published: £5 café 🎉 #deal', idempotencyKey: 'published' })
network.proxy.once(respond(400, { error: 'InvalidRequest' }), { account, method: WRITES })
await client.createPost({ accountIds, text: 'Refused' })
const cancelled = await client.createPost({ ...later, text: 'Cancelled' })
await client.cancelPost({ postId: cancelled.post.id })
const request = {
  ...later,
  text: 'A "thread",\nwith a \\',
  media: [{ id: media.id, alt: 'Teal' }],
  thread: [{ text: 'Part two' }],
  idempotencyKey: 'thread',
}
const { post } = await client.createPost(request)
await client.createFollowUp({ postId: post.id, kind: 'delete', afterSeconds: 3600 })
await client.saveDraft({ draftId: newId('drf'), content: { accountIds, text: 'A draft' } })
await client.setSlots({
  accountId: account.id,
  timeZone: 'Europe/Paris',
  slots: [{ weekday: 1, time: '09:00' }],
})
await client.createSeries({
  accountIds,
  text: 'Weekly',
  recurrence: { start: FAR_OFF, timeZone: 'Europe/Paris', frequency: 'weekly' },
})
await client.createImport({ file: new Blob([`text,publishAt\nImported,${FAR_OFF}Z`]), accountId: accountIds })
await client.createWebhook({ url: `${network.pdsUrl}/webhook` })

const paths = [
  '/accounts',
  '/posts',
  '/drafts',
  '/slots',
  '/series',
  '/imports',
  '/follow-ups',
  '/webhooks',
  '/usage',
]
const answers = await Promise.all(
  paths.map(async (path) => [path, await answerTo(tidings.url, apiKey, path)]),
)
const fixture: Fixture = {
  apiKey,
  request,
  mediaId: media.id,
  mediaBytes: media.bytes,
  answers: Object.fromEntries(answers),
}

const folder = join(FIXTURES, manifest.version)
mkdirSync(folder, { recursive: true })
await backUp(tidings.ctx.config, join(folder, 'backup.tar.gz'))
writeFileSync(join(folder, 'expected.json'), JSON.stringify(fixture))
await tidings.stop()
await network.stop()
