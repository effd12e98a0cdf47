import type { InputOf } from '@/lib/contract/operation'
import type { Operations } from '@/lib/contract/operations'
import { newId } from '@/lib/core/ids'
import { users } from '@/lib/db/schema/users'
import { createLink } from '@/lib/services/users/links'
import { inSeconds } from '../../support'
import { addLogin, addPerson, newEmail, PASSWORD, type Person, tokenOf } from '../../support/tidings/people'
import type { World } from './world'

/** Who may make a call. It is stated here afresh, not read from the contract that is under test. */
export const audiences = {
  anyone: ['owner', 'editor', 'viewer', 'key', 'readOnlyKey', 'nobody'],
  people: ['owner', 'editor', 'viewer'],
  readers: ['owner', 'editor', 'viewer', 'key', 'readOnlyKey'],
  writers: ['owner', 'editor', 'key'],
  managers: ['owner', 'key'],
  owners: ['owner'],
}

/** `person` is the caller or, for a key, the owner. */
type MakeInput<Input> = (world: World, person: Person) => Input | Promise<Input>
type Call<Input> = [audience: keyof typeof audiences, input?: MakeInput<Input>]

const later = () => inSeconds(7200)
const period = () => ({ from: inSeconds(-86_400), to: inSeconds(7 * 86_400) })
const theAccount = ({ account }: World) => ({ accountId: account.id })
const aPost = async (w: World) => ({ postId: (await w.scheduled()).id })
const aFailedPost = async (w: World) => ({ postId: (await w.failed()).id })
const aSeries = async (w: World) => ({ seriesId: await w.seriesId() })
const aWebhook = async (w: World) => ({ webhookId: await w.webhookId() })
const aFollowUp = async (w: World) => ({ followUpId: await w.followUpId() })
const aFile = async (w: World) => ({ mediaId: (await w.client.uploadMedia({ file: w.image })).media.id })
const aMember = async (w: World) => ({ userId: (await w.join('viewer')).id })
const aToken = async (w: World) => ({ token: await w.invitationToken() })
const aRepost = async (w: World) => ({ ...theAccount(w), url: (await w.published()).targets[0]?.url ?? '' })
const aDraft = async (w: World) => ({
  draftId: (await w.client.saveDraft({ draftId: newId('drf'), content: {} })).draft.id,
})

/** A call that succeeds, for every operation. */
export const calls: { [Name in keyof Operations]: Call<InputOf<Operations[Name]>> } = {
  createPost: ['writers', (w) => ({ ...w.content, thread: [{ text: 'And Saturday' }], langs: ['en'] })],
  validatePost: ['writers', (w) => ({ ...w.content, publishAt: later() })],
  listPosts: ['readers'],
  getPost: ['readers', aPost],
  listAttempts: ['readers', aFailedPost],
  cancelPost: ['writers', aPost],
  movePost: ['writers', async (w) => ({ ...(await aPost(w)), publishAt: later() })],
  retryPost: ['writers', aFailedPost],
  releasePost: ['writers', async (w) => ({ postId: (await w.held()).id })],
  dismissPost: ['writers', aFailedPost],
  getCalendar: ['readers', period],

  saveDraft: ['writers', () => ({ draftId: 'drf_chosen_by_the_caller', content: { text: 'Later' } })],
  listDrafts: ['readers'],
  getDraft: ['readers', aDraft],
  deleteDraft: ['writers', aDraft],

  uploadMedia: ['writers', (w) => ({ file: w.image })],
  getMedia: ['readers', aFile],
  getMediaContent: ['readers', aFile],
  previewPost: ['readers', async (w) => ({ url: (await aRepost(w)).url })],
  previewCard: ['writers', (w) => ({ url: w.site.url })],

  repostTarget: [
    'writers',
    (w) => w.published().then(({ id, targets }) => ({ postId: id, targetId: targets[0]?.id ?? '' })),
  ],
  createRepost: ['writers', aRepost],
  undoRepost: ['writers', aRepost],
  createFollowUp: ['writers', async (w) => ({ ...(await aPost(w)), kind: 'delete', afterSeconds: 60 })],
  listFollowUps: ['readers'],
  cancelFollowUp: ['writers', aFollowUp],
  releaseFollowUp: ['writers', aFollowUp],

  connectAccount: ['managers', (w) => ({ handle: w.account.handle })],
  addAccount: ['managers', ({ account }) => ({ identifier: account.handle, password: account.appPassword })],
  listAccounts: ['readers'],
  getAccount: ['readers', theAccount],
  updateAccount: ['managers', (w) => ({ ...theAccount(w), defaults: { langs: ['en'] } })],
  disconnectAccount: ['managers', async (w) => ({ accountId: (await w.connectAccount()).id })],
  getAvatar: ['readers', theAccount],
  suggestHandles: ['writers', (w) => ({ ...theAccount(w), q: w.account.handle })],

  setSlots: [
    'writers',
    (w) => ({ ...theAccount(w), timeZone: 'UTC', slots: [{ weekday: 1, time: '12:00' }] }),
  ],
  listSlotSchedules: ['readers'],
  listFreeSlots: ['readers', period],
  getNextSlot: ['readers', theAccount],

  createSeries: ['writers', (w) => ({ ...w.content, recurrence: w.recurrence })],
  listSeries: ['readers'],
  getSeries: ['readers', aSeries],
  updateSeries: ['writers', async (w) => ({ ...(await aSeries(w)), ...w.content, recurrence: w.recurrence })],
  pauseSeries: ['writers', aSeries],
  resumeSeries: ['writers', aSeries],
  endSeries: ['writers', aSeries],
  skipOccurrence: ['writers', (w) => w.occurrence()],
  moveOccurrence: ['writers', async (w) => ({ ...(await w.occurrence()), publishAt: later() })],
  listOccurrences: ['readers', period],
  previewRecurrence: ['readers', ({ recurrence }) => ({ recurrence })],

  createImport: ['writers', (w) => ({ ...theAccount(w), file: w.csv() })],
  listImports: ['readers'],
  undoImport: [
    'writers',
    async (w) => ({
      importId: (await w.client.createImport({ ...theAccount(w), file: w.csv() })).import?.id ?? '',
    }),
  ],
  exportPosts: ['readers'],
  exportUsage: ['readers'],

  pauseProject: ['writers'],
  resumeProject: ['writers'],
  pauseAccount: ['writers', theAccount],
  resumeAccount: ['writers', theAccount],
  getUsage: ['readers'],

  createWebhook: ['managers', (w) => ({ url: w.site.url })],
  listWebhooks: ['managers'],
  getWebhook: ['managers', aWebhook],
  updateWebhook: ['managers', async (w) => ({ ...(await aWebhook(w)), enabled: false })],
  deleteWebhook: ['managers', aWebhook],
  rotateWebhookSecret: ['managers', aWebhook],
  testWebhook: ['managers', aWebhook],
  listDeliveries: [
    'managers',
    (w) => aWebhook(w).then((webhook) => w.client.testWebhook(webhook).then(() => webhook)),
  ],
  resendDelivery: [
    'managers',
    async (w) => {
      const webhook = await aWebhook(w)
      return { ...webhook, deliveryId: (await w.client.testWebhook(webhook)).delivery.id }
    },
  ],

  createProject: ['people', () => ({ name: 'Another' })],
  getProject: ['readers'],
  updateProject: ['managers', () => ({ name: 'Renamed' })],
  getAttention: ['readers'],

  listMembers: ['readers'],
  changeRole: ['owners', async (w) => ({ ...(await aMember(w)), role: 'editor' })],
  removeMember: ['owners', aMember],
  updateMembership: ['people', ({ projectId }) => ({ projectId, emailAlerts: false })],
  leaveProject: ['people', async (w, person) => ({ projectId: await w.membershipOf(person) })],
  createInvitation: ['owners', () => ({ role: 'editor' })],
  listInvitations: ['owners'],
  revokeInvitation: [
    'owners',
    async (w) => ({ invitationId: (await w.asOwner.createInvitation({ role: 'viewer' })).invitation.id }),
  ],
  previewInvitation: ['anyone', aToken],
  acceptInvitation: ['people', aToken],
  signUpWithInvitation: [
    'anyone',
    async (w) => ({ ...(await aToken(w)), email: newEmail(), password: PASSWORD }),
  ],

  createKey: ['owners', () => ({ name: 'Script' })],
  listKeys: ['owners'],
  revokeKey: ['owners', async (w) => ({ keyId: (await w.asOwner.createKey({ name: 'Old' })).key.id })],

  getSetup: ['anyone'],
  completeSetup: [
    'anyone',
    async ({ tidings: { ctx } }) => {
      await ctx.db.update(users).set({ isServerOwner: false })
      return { token: tokenOf(await createLink(ctx, 'setup')), email: newEmail(), password: PASSWORD }
    },
  ],
  completePasswordReset: [
    'anyone',
    async ({ tidings }) => {
      const link = await createLink(tidings.ctx, 'reset-password', (await addPerson(tidings)).id)
      return { token: tokenOf(link), password: PASSWORD }
    },
  ],
  getSession: ['people'],
  changePassword: ['people', () => ({ currentPassword: PASSWORD, password: PASSWORD })],
  listLogins: ['people'],
  revokeLogin: ['people', async (w, person) => ({ loginId: await addLogin(w.tidings, person.id) })],
  getOpenApi: ['anyone'],
}
