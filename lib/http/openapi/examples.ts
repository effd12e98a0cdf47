import type { z } from 'zod'
import type { Operations } from '@/lib/contract/operations'

type BodyOf<Op> = Op extends { body: z.ZodType } ? z.input<Op['body']> : never

// The reference page leaves these as shell variables in its curl commands.
const accountId = '$ACCOUNT_ID'
const token = '$TOKEN'
const password = '$PASSWORD'

const publishAt = '2030-03-01T09:00:00-05:00'
const post = { accountIds: [accountId], text: 'Version 2.4 is out', idempotencyKey: 'release-2.4.0' }
const repost = { accountId, url: '$POST_URL' }
const recurrence = { start: '2030-03-01T09:00', timeZone: 'America/New_York', frequency: 'weekly' } as const
const series = { accountIds: [accountId], text: 'The market opens in an hour', recurrence }
const occursAt = '2030-03-08T14:00:00Z'

/** A request body for each operation that takes one. */
export const examples: { [Name in keyof Operations]?: BodyOf<Operations[Name]> } = {
  createPost: post,
  validatePost: { ...post, publishAt },
  movePost: { publishAt },
  retryPost: {},
  saveDraft: { content: { text: 'Something to finish later' } },
  previewCard: { url: 'https://example.com/notes' },
  createRepost: repost,
  undoRepost: repost,
  createFollowUp: { kind: 'repost', afterSeconds: 8 * 60 * 60 },
  connectAccount: { handle: '$HANDLE' },
  addAccount: { identifier: '$HANDLE', password: '$APP_PASSWORD' },
  updateAccount: { defaults: { langs: ['en'], requireAltText: true } },
  setSlots: { timeZone: 'America/New_York', slots: [{ weekday: 1, time: '09:00' }] },
  createSeries: { ...series, idempotencyKey: 'weekly-market' },
  updateSeries: series,
  skipOccurrence: { occursAt },
  moveOccurrence: { occursAt, publishAt: '2030-03-08T16:00:00Z' },
  previewRecurrence: { recurrence },
  createWebhook: { url: 'https://example.com/tidings', events: ['target.published', 'target.failed'] },
  updateWebhook: { enabled: false },
  rotateWebhookSecret: { overlapHours: 24 },
  createProject: { name: 'Newsroom' },
  updateProject: { maxDelaySeconds: 3600 },
  changeRole: { role: 'editor' },
  updateMembership: { emailAlerts: false },
  createInvitation: { role: 'editor', email: 'editor@example.com' },
  previewInvitation: { token },
  acceptInvitation: { token },
  signUpWithInvitation: { token, email: 'editor@example.com', password },
  createKey: { name: 'Release script' },
  completeSetup: { token, email: 'owner@example.com', password },
  completePasswordReset: { token, password },
  changePassword: { currentPassword: password, password: '$NEW_PASSWORD' },
}
