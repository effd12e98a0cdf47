import { eq } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import { createClient } from '@/lib/client'
import { invitations } from '@/lib/db/schema/invitations'
import { checkPassword } from '@/lib/services/users/check-password'
import { inSeconds, setUp } from '../support'
import { addPerson, newEmail, PASSWORD, tokenOf } from '../support/tidings/people'

const { tidings } = await setUp()
const visitor = createClient({ baseUrl: tidings.url, retries: 0 })

async function team() {
  const project = await tidings.createProject('Bakery')
  const join = async (role) => {
    const person = await addPerson(tidings, { projectId: project.projectId, role })
    return { ...person, api: person.clientIn(project.projectId) }
  }
  const owner = await join('owner')
  const invite = async (input = {}, host = owner) => {
    const { invitation, url } = await host.api.createInvitation({ role: 'editor', ...input })
    return { ...invitation, token: tokenOf(url) }
  }
  const members = async () => (await project.client.listMembers()).members
  return { ...project, owner, join, invite, members }
}

const signUp = (token: string, email = newEmail()) =>
  visitor.signUpWithInvitation({ token, email, password: PASSWORD })

describe.concurrent('invitations', () => {
  test('a newcomer sees what it is for, and gets a login with that role', async () => {
    const { owner, invite, members } = await team()
    const { token } = await invite({ role: 'viewer' })
    expect((await visitor.previewInvitation({ token })).invitation).toMatchObject({
      projectName: 'Bakery',
      role: 'viewer',
      invitedBy: owner.email,
    })

    const { user } = await signUp(token)
    expect(await checkPassword(tidings.ctx, user.email, PASSWORD)).toBe(user.id)
    expect(await members()).toMatchObject([
      { role: 'owner' },
      { email: user.email, role: 'viewer', emailAlerts: false },
    ])
    expect((await owner.api.listInvitations()).invitations).toEqual([])
  })

  test('a user joins a second project, with a role of its own', async () => {
    const [first, second] = [await team(), await team()]
    await first.owner.api.acceptInvitation({ token: (await second.invite()).token })
    expect((await first.owner.api.getSession()).projects).toMatchObject([
      { id: first.projectId, role: 'owner' },
      { id: second.projectId, role: 'editor' },
    ])
  })

  test('of many who use one link at once, one gets in', async () => {
    const { invite, members } = await team()
    const { token } = await invite()
    const people = await Promise.all(Array.from({ length: 6 }, () => addPerson(tidings)))
    const results = await Promise.allSettled(
      people.map((person) => person.clientIn().acceptInvitation({ token })),
    )
    expect(results.map((result) => result.reason?.code).sort()).toEqual([
      ...Array(5).fill('invalid_link'),
      undefined,
    ])
    expect(await members()).toHaveLength(2)
  })

  test('a link that has expired, was revoked or was never made lets nobody in', async () => {
    const { owner, invite, members } = await team()
    const [expired, revoked] = [await invite(), await invite()]
    await tidings.ctx.db
      .update(invitations)
      .set({ expiresAt: new Date() })
      .where(eq(invitations.id, expired.id))
    await owner.api.revokeInvitation({ invitationId: revoked.id })
    const person = await addPerson(tidings)

    for (const token of [expired.token, revoked.token, 'made-up']) {
      await expect(signUp(token)).rejects.toMatchObject({ code: 'invalid_link' })
      await expect(person.clientIn().acceptInvitation({ token })).rejects.toMatchObject({
        code: 'invalid_link',
      })
    }
    expect(await members()).toHaveLength(1)
    expect((await owner.api.listInvitations()).invitations).toEqual([])
  })

  test('a link that is tied to an address works for that address alone', async () => {
    const { invite } = await team()
    const email = newEmail()
    const { token } = await invite({ email })
    await expect(signUp(token)).rejects.toThrow(`This invitation is for ${email}`)
    await expect((await addPerson(tidings)).clientIn().acceptInvitation({ token })).rejects.toMatchObject({
      status: 422,
    })
    expect((await signUp(token, email.toUpperCase())).user.email).toBe(email)
  })

  test("a refusal leaves the link usable, and changes nobody's password or role", async () => {
    const { owner, invite, members } = await team()
    const { token } = await invite({ role: 'viewer' })
    const takeOver = visitor.signUpWithInvitation({ token, email: owner.email, password: 'another-password' })
    await expect(takeOver).rejects.toMatchObject({ status: 409 })
    await expect(owner.api.acceptInvitation({ token })).rejects.toThrow('already a member')
    await expect(invite({ email: owner.email })).rejects.toThrow('already a member')

    await signUp(token)
    expect(await checkPassword(tidings.ctx, owner.email, PASSWORD)).toBe(owner.id)
    expect(await members()).toMatchObject([{ role: 'owner' }, { role: 'viewer' }])
  })
})

describe.concurrent('members', () => {
  test('a new role and a removal count at once, and the post keeps its author and goes out', async () => {
    const { owner, join, connectAccount, settled } = await team()
    const [editor, account] = [await join('editor'), await connectAccount()]
    const input = { accountIds: [account.id], text: 'My last post' }
    const { post } = await editor.api.createPost({ ...input, publishAt: inSeconds(3) })

    await owner.api.changeRole({ userId: editor.id, role: 'viewer' })
    await expect(editor.api.createPost(input)).rejects.toMatchObject({ status: 403 })
    await owner.api.removeMember({ userId: editor.id })
    await expect(editor.api.listPosts()).rejects.toMatchObject({ status: 404 })

    expect((await settled(post)).author).toEqual({ kind: 'user', id: editor.id, name: editor.email })
    expect(await account.posts()).toHaveLength(1)
  })

  test('a revoked key stops working at once', async () => {
    const { owner } = await team()
    const { key, secret } = await owner.api.createKey({ name: 'Script' })
    const script = createClient({ baseUrl: tidings.url, apiKey: secret })
    await script.listPosts()
    await owner.api.revokeKey({ keyId: key.id })
    await expect(script.listPosts()).rejects.toMatchObject({ status: 401 })
  })

  test('the last owner cannot leave, be removed or step down', async () => {
    const { owner, join, projectId, members } = await team()
    const editor = await join('editor')
    const refusal = { code: 'last_owner' }
    await expect(owner.api.leaveProject({ projectId })).rejects.toMatchObject(refusal)
    await expect(owner.api.removeMember({ userId: owner.id })).rejects.toMatchObject(refusal)
    await expect(owner.api.changeRole({ userId: owner.id, role: 'editor' })).rejects.toMatchObject(refusal)

    await owner.api.changeRole({ userId: editor.id, role: 'owner' })
    await owner.api.leaveProject({ projectId })
    expect(await members()).toMatchObject([{ userId: editor.id, role: 'owner' }])
  })

  test('when all the owners leave at once, one stays', async () => {
    const { owner, join, projectId, members } = await team()
    const owners = [owner, ...(await Promise.all(Array.from({ length: 5 }, () => join('owner'))))]
    await Promise.allSettled(owners.map(({ api }) => api.leaveProject({ projectId })))
    expect(await members()).toMatchObject([{ role: 'owner' }])
  })

  test('a removed owner cannot come back with a link that they made', async () => {
    const { owner, join, invite } = await team()
    const leaver = await join('owner')
    const { token } = await invite({ role: 'owner' }, leaver)
    await owner.api.removeMember({ userId: leaver.id })
    await expect(leaver.api.acceptInvitation({ token })).rejects.toMatchObject({ code: 'invalid_link' })
  })

  test('the list comes in pages', async () => {
    const { client, join, members } = await team()
    await Promise.all([join('viewer'), join('editor')])
    const first = await client.listMembers({ limit: 2 })
    const second = await client.listMembers({ limit: 2, cursor: first.nextCursor })
    expect([...first.members, ...second.members]).toEqual(await members())
    expect(second).toMatchObject({ members: [{}], nextCursor: null })
  })
})
