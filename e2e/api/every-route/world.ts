import sharp from 'sharp'
import type { Role } from '@/lib/contract/projects'
import { HOUR } from '@/lib/core/durations'
import { members } from '@/lib/db/schema/projects'
import { faults, inSeconds, serve, type setUp, WRITES } from '../../support'
import { rewind } from '../../support/rewind'
import { addPerson, type Person, tokenOf } from '../../support/tidings/people'

export type World = Awaited<ReturnType<typeof buildWorld>>

/** One project, with a way to make each kind of thing that a call can name. */
export async function buildWorld(stage: Awaited<ReturnType<typeof setUp>>) {
  const { client, tidings, projectId, proxy, network } = stage
  const join = (role: Role) => addPerson(tidings, { projectId, role })
  const people = { owner: await join('owner'), editor: await join('editor'), viewer: await join('viewer') }
  const asOwner = people.owner.clientIn(projectId)
  const site = await serve((_, response) =>
    response.setHeader('content-type', 'text/html').end('<title>Notes</title>'),
  )
  const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer()

  const onPds = await network.createAccount()
  const avatar = (await onPds.agent.uploadBlob(png, { encoding: 'image/png' })).data.blob
  await onPds.agent.upsertProfile(() => ({ avatar }))
  const account = await stage.connectAccount(onPds)
  const content = { accountIds: [account.id], text: 'Rye on Friday' }
  const recurrence = {
    start: `${inSeconds(2 * 86_400).slice(0, 10)}T09:00`,
    timeZone: 'UTC',
    frequency: 'daily',
  } as const

  const scheduled = async () => (await client.createPost({ ...content, publishAt: inSeconds(3600) })).post
  const published = async () => (await client.createPost(content)).post
  // Rows for the same account and time would count as one row, changed.
  let hoursAhead = 2
  const csv = () => new Blob([`text,publishAt\n${crypto.randomUUID()},${inSeconds(3600 * hoursAhead++)}\n`])
  const webhookId = async () =>
    (await client.createWebhook({ url: site.url, events: ['account.needs_reconnect'] })).webhook.id
  const seriesId = async () => (await client.createSeries({ ...content, recurrence })).series.id
  const sideProjectId = async () =>
    (await (await addPerson(tidings)).clientIn().createProject({ name: 'Side' })).project.id

  return {
    ...stage,
    people,
    asOwner,
    join,
    site,
    account,
    content,
    recurrence,
    image: new Blob([new Uint8Array(png)]),
    scheduled,
    published,
    csv,
    webhookId,
    seriesId,
    async failed() {
      proxy.once(faults.respond(400, { error: 'InvalidRequest' }), { account, method: WRITES })
      return published()
    },
    async held() {
      await client.pauseProject()
      const post = await scheduled()
      await rewind(tidings.ctx, post, HOUR)
      await client.resumeProject()
      return post
    },
    async followUpId() {
      const { followUps } = await client.createFollowUp({
        postId: (await scheduled()).id,
        kind: 'repost',
        afterSeconds: 60,
      })
      return followUps[0]?.id ?? ''
    },
    async occurrence() {
      const third = Date.parse(`${recurrence.start}Z`) + 48 * HOUR
      return { seriesId: await seriesId(), occursAt: new Date(third).toISOString() }
    },
    /** To a project that none of the callers is in. */
    async invitationToken() {
      const host = await addPerson(tidings)
      const { project } = await host.clientIn().createProject({ name: 'Side' })
      return tokenOf((await host.clientIn(project.id).createInvitation({ role: 'viewer' })).url)
    },
    /** A project that the person can leave without upsetting other calls. */
    async membershipOf(person: Person) {
      const side = await sideProjectId()
      await tidings.ctx.db.insert(members).values({ projectId: side, userId: person.id, role: 'viewer' })
      return side
    },
  }
}
