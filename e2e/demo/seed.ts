import type { Context } from '@/lib/context'
import { newId } from '@/lib/core/ids'
import { inSeconds } from '../support/eventually'
import type { PdsAccount } from '../support/network/account'
import { respond } from '../support/network/faults'
import type { Network } from '../support/network/network'
import { WRITES } from '../support/network/proxy'
import { rewind } from '../support/rewind'
import type { ConnectedAccount, PostInput, TestProject } from '../support/tidings/project'
import { recountUsage } from '../support/usage'
import { attachPicture, landscape } from './pictures'
import { type AccountName, type SamplePost, sampleAccounts, sampleDraft, samplePosts } from './samples'

export type SampleAccounts = Record<AccountName, ConnectedAccount>

const refusal = respond(400, {
  error: 'InvalidRequest',
  message: 'This server is read-only for maintenance.',
})

/** Fills a project with three accounts and a month of posts. The past ones are really published, then backdated. */
export async function seed(ctx: Context, project: TestProject, network: Network): Promise<SampleAccounts> {
  const connect = async (name: AccountName): Promise<ConnectedAccount> =>
    project.connectAccount(await createWithProfile(network, name))
  const accounts = {
    bakery: await connect('bakery'),
    newsroom: await connect('newsroom'),
    gardens: await connect('gardens'),
  }

  for (const sample of samplePosts) {
    const input = await toInput(project, accounts, sample)
    const dueAt = timeOf(sample)
    if (sample.day > 0) {
      await project.client.createPost({ ...input, publishAt: dueAt.toISOString() })
      continue
    }
    if (sample.refused) network.proxy.once(refusal, { method: WRITES })
    const { post } = await project.client.createPost({ ...input, publishAt: inSeconds(0.2) })
    await project.settled(post)
    await rewind(ctx, post, Date.parse(post.dueAt) - dueAt.getTime())
  }
  await recountUsage(ctx, project.projectId)
  await project.client.saveDraft({
    draftId: newId('drf'),
    content: { accountIds: [accounts.bakery.id], text: sampleDraft },
  })
  return accounts
}

async function createWithProfile(network: Network, name: AccountName): Promise<PdsAccount> {
  const { displayName, palette } = sampleAccounts[name]
  const account = await network.createAccount(name)
  const { data } = await account.agent.uploadBlob(await landscape(palette, 200, 200), {
    encoding: 'image/jpeg',
  })
  await account.agent.upsertProfile(() => ({ displayName, avatar: data.blob }))
  return account
}

async function toInput(
  { client }: TestProject,
  accounts: SampleAccounts,
  sample: SamplePost,
): Promise<PostInput> {
  return {
    accountIds: sample.to.map((name) => accounts[name].id),
    text: sample.text,
    thread: sample.thread?.map((text) => ({ text })),
    media:
      sample.pictures &&
      (await Promise.all(sample.pictures.map((palette) => attachPicture(client, palette)))),
    langs: ['en'],
  }
}

function timeOf({ day, time }: SamplePost): Date {
  const [hours = 0, minutes = 0] = time.split(':').map(Number)
  const today = new Date()
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() + day, hours, minutes)
}
