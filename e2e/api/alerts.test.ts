import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm'
import { afterAll, describe, expect, test } from 'vitest'
import { DAY, fromNow } from '@/lib/core/durations'
import { accounts } from '@/lib/db/schema/accounts'
import { alerts } from '@/lib/db/schema/alerts'
import { sendMail } from '@/lib/services/alerts/mail'
import { lookAgainSoon } from '@/lib/services/alerts/queue'
import { eventually, faults, inSeconds, setUp, WRITES } from '../support'
import { startMailbox } from '../support/mailbox'
import { rewind } from '../support/rewind'
import { addPerson } from '../support/tidings/people'

const OPERATOR = 'operator@example.com'
const mailbox = await startMailbox()
afterAll(mailbox.close)
const { tidings, proxy } = await setUp({
  SMTP_URL: mailbox.url,
  ALERT_EMAIL: OPERATOR,
  LOG_LEVEL: 'silent',
})

async function watched() {
  const project = await tidings.createProject('Bakery')
  const { projectId, client } = project
  const [owner, account] = [
    await addPerson(tidings, { projectId, role: 'owner' }),
    await project.connectAccount(),
  ]
  const ours = eq(alerts.projectId, projectId)
  const inbox = () => mailbox.mailTo(owner.email)
  return {
    ...project,
    owner,
    account,
    ours,
    inbox,
    /** Asks for the look that the schedule takes each minute, until this message has come. */
    message: (number: number) =>
      eventually(async () => {
        await lookAgainSoon(tidings.ctx, tidings.ctx.db)
        return inbox()[number - 1] ?? false
      }),
    unsent: () => tidings.ctx.db.$count(alerts, and(ours, isNull(alerts.sentAt))),
    async fail(text: string) {
      proxy.once(faults.respond(400, { error: 'InvalidRequest', message: 'Not today' }), {
        account,
        method: WRITES,
      })
      return (await client.createPost({ accountIds: [account.id], text })).post
    },
  }
}

describe.concurrent('alerts', { timeout: 120_000 }, () => {
  test('a failed post is told, unprompted, to those who want to know, and a cancelled one is not', async () => {
    const { client, account, projectId, owner, inbox, fail } = await watched()
    const [editor, quiet] = [
      await addPerson(tidings, { projectId, role: 'editor' }),
      await addPerson(tidings, { projectId, role: 'editor' }),
    ]
    await quiet.clientIn().updateMembership({ projectId, emailAlerts: false })
    const cancelled = await client.createPost({
      accountIds: [account.id],
      text: 'Never mind',
      publishAt: inSeconds(600),
    })
    await client.cancelPost({ postId: cancelled.post.id })

    const post = await fail('Café <b>opens</b>\r\nBcc: someone@example.com')

    const { to, headers, body } = await eventually(() => inbox()[0] ?? false)
    expect(to.sort()).toEqual([editor.email, OPERATOR, owner.email])
    expect(headers).toContain('Subject: Bakery: 1 post failed\r\n')
    expect(headers).toContain('From: Tidings <tidings@example.com>')
    expect(headers).toContain('Content-Type: text/plain')
    expect(body).toContain(`${account.handle}: “Café <b>opens</b> Bcc: someone@example.com”`)
    expect(body).toContain('Not today')
    expect(body).toContain(`${tidings.url}/posts/${post.id}?projectId=${projectId}`)
  })

  test('more of the same waits until an hour has passed, and then goes together', async () => {
    const { fail, message, unsent, inbox, ours } = await watched()
    await fail('First')
    await message(1)
    await fail('Second')
    await fail('Third')
    await eventually(async () => (await unsent()) === 2)
    // Once another project's later failure has been told, these two have been passed over.
    const witness = await watched()
    await witness.fail('Elsewhere')
    await witness.message(1)
    expect(inbox()).toHaveLength(1)

    await tidings.ctx.db
      .update(alerts)
      .set({ sentAt: sql`${alerts.sentAt} - interval '1 hour'` })
      .where(and(ours, isNotNull(alerts.sentAt)))
    expect((await message(2)).headers).toContain('2 posts failed')
  })

  test('a login is told once when it will soon end, and again when it has died', async () => {
    const { client, account, connectAccount, message } = await watched()
    const lasting = await connectAccount()
    await tidings.ctx.db
      .update(accounts)
      .set({ loginExpiresAt: fromNow(2 * DAY) })
      .where(eq(accounts.id, account.id))
    await tidings.ctx.db
      .update(accounts)
      .set({ loginExpiresAt: fromNow(9 * DAY) })
      .where(eq(accounts.id, lasting.id))
    const warning = await message(1)
    expect(warning.headers).toContain('Subject: Bakery: 1 login ending soon\r\n')
    expect(warning.body).toContain(account.handle)

    await lasting.revokeAppPassword()
    await proxy.expireTokens(lasting)
    await client.createPost(
      { accountIds: [lasting.id], text: 'Locked out' },
      { headers: { Prefer: 'wait=1' } },
    )
    const death = await message(2)
    expect(death.headers).toContain('Subject: Bakery: 1 account to reconnect\r\n')
    expect(death.body).toContain(lasting.handle)
  })

  test('a message that the mail server puts off is sent later', async () => {
    const { owner, fail, message } = await watched()
    mailbox.deferred.set(owner.email, 0)
    await fail('Patience')
    await eventually(() => mailbox.deferred.get(owner.email) > 0)
    mailbox.deferred.delete(owner.email)
    expect((await message(1)).body).toContain('Patience')
  })
})

test('an outage sends one message', { timeout: 120_000 }, async () => {
  await tidings.restart({ WORKER: 'off' })
  const { client, account, inbox, unsent } = await watched()
  for (let number = 1; number <= 25; number++) {
    const { post } = await client.createPost({
      accountIds: [account.id],
      text: `Post ${number}`,
      publishAt: inSeconds(600),
    })
    await rewind(tidings.ctx, post, 3 * DAY)
  }
  await tidings.restart({ WORKER: 'on', MAIL_FROM: 'alerts@example.com' })

  const { headers, body } = await eventually(() => inbox()[0] ?? false)
  expect(headers).toContain('Subject: Bakery: 25 posts missed')
  expect(headers).toContain('From: alerts@example.com')
  expect(body).toContain('And 5 more')
  await eventually(async () => (await unsent()) === 0)
  expect(inbox()).toHaveLength(1)
  expect(await account.posts()).toEqual([])
})

test('a password is not sent in clear to a mail server that is not trusted', async () => {
  const wary = { ...tidings.ctx, config: { ...tidings.ctx.config, trustedHosts: [] } }
  const message = { to: ['wary@example.com'], subject: 'A post failed', text: '' }

  await expect(sendMail(wary, message)).rejects.toThrow('STARTTLS')
  expect(mailbox.mailTo('wary@example.com')).toEqual([])
})
