import { z } from 'zod'
import { emptySchema, httpUrlSchema, nextCursorSchema, pageQuery } from './fields'
import type { OperationTable } from './operation'
import { eventTypes } from './webhook-events'

export const MAX_WEBHOOKS = 20
export const SECRET_OVERLAP_HOURS = 24

export const deliveryStatuses = ['pending', 'delivered', 'failed'] as const

const webhookSchema = z
  .object({
    id: z.string(),
    url: z.string(),
    events: z.array(z.enum(eventTypes)),
    enabled: z.boolean().describe('Turned off by you, or by an answer of 410 from the receiver.'),
    previousSecretExpiresAt: z.string().nullable().describe('Until then, the secret before also signs.'),
    createdAt: z.string(),
  })
  .meta({ id: 'Webhook' })
export type Webhook = z.infer<typeof webhookSchema>

const withSecretSchema = webhookSchema.extend({ secret: z.string().describe('Shown once.') })
export type WebhookWithSecret = z.infer<typeof withSecretSchema>

const deliveryAttemptSchema = z.object({
  at: z.string(),
  durationMs: z.int(),
  responseStatus: z.int().nullable().describe('Null when no answer came.'),
  error: z.string().nullable().describe('Null when the receiver accepted it.'),
})
export type DeliveryAttempt = z.infer<typeof deliveryAttemptSchema>

const deliverySchema = z
  .object({
    id: z.string(),
    eventId: z.string().describe('The `webhook-id` header: the same on every attempt.'),
    type: z.enum([...eventTypes, 'webhook.test']),
    status: z.enum(deliveryStatuses),
    body: z.string().describe('The JSON that is sent, exactly as it is signed.'),
    attempts: z.array(deliveryAttemptSchema).describe('Oldest first.'),
    nextAttemptAt: z.string().nullable(),
    createdAt: z.string(),
  })
  .meta({ id: 'Delivery' })
export type Delivery = z.infer<typeof deliverySchema>

const eventsSchema = z
  .array(z.enum(eventTypes))
  .min(1, 'Choose at least one event.')
  .overwrite((types) => [...new Set(types)])

const createWebhookSchema = z.strictObject({
  url: httpUrlSchema,
  events: eventsSchema.default([...eventTypes]),
})
export type CreateWebhookInput = z.output<typeof createWebhookSchema>

const updateWebhookSchema = z.strictObject({
  url: httpUrlSchema.optional(),
  events: eventsSchema.optional(),
  enabled: z.boolean().optional(),
})
export type UpdateWebhookInput = z.output<typeof updateWebhookSchema>

const rotateSecretSchema = z.strictObject({
  overlapHours: z
    .int()
    .min(0)
    .max(7 * 24)
    .default(SECRET_OVERLAP_HOURS)
    .describe('How long the present secret goes on signing beside the new one.'),
})
export type RotateSecretInput = z.output<typeof rotateSecretSchema>

const listDeliveriesSchema = z.strictObject({ status: z.enum(deliveryStatuses).optional(), ...pageQuery })
export type ListDeliveriesInput = z.output<typeof listDeliveriesSchema>

// Reading takes `manage` too, since a receiver's URL often holds a token.
const access = 'manage'
const path = '/webhooks/:webhookId'
const oneWebhook = z.object({ webhook: webhookSchema })
const revealsSecret = { method: 'POST', access, response: z.object({ webhook: withSecretSchema }) } as const
const sends = {
  method: 'POST',
  access,
  response: z.object({ delivery: deliverySchema }),
  statuses: [202],
} as const

export const webhookOperations = {
  createWebhook: {
    ...revealsSecret,
    path: '/webhooks',
    summary: 'Add a webhook. Its secret is shown once',
    body: createWebhookSchema,
    statuses: [201],
  },
  listWebhooks: {
    method: 'GET',
    path: '/webhooks',
    summary: 'List webhooks',
    access,
    query: z.strictObject(pageQuery),
    response: z.object({ webhooks: z.array(webhookSchema), nextCursor: nextCursorSchema }),
  },
  getWebhook: { method: 'GET', path, summary: 'Get a webhook', access, response: oneWebhook },
  updateWebhook: {
    method: 'PATCH',
    path,
    summary: 'Change a webhook, or turn it off or on',
    access,
    body: updateWebhookSchema,
    response: oneWebhook,
    repeatable: true,
  },
  deleteWebhook: {
    method: 'DELETE',
    path,
    summary: 'Delete a webhook and its deliveries',
    access,
    response: emptySchema,
  },
  rotateWebhookSecret: {
    ...revealsSecret,
    path: `${path}/rotate-secret`,
    summary: "Replace a webhook's secret",
    body: rotateSecretSchema,
  },
  testWebhook: { ...sends, path: `${path}/test`, summary: 'Send a test event' },
  listDeliveries: {
    method: 'GET',
    path: `${path}/deliveries`,
    summary: "Read a webhook's log of deliveries, newest first",
    access,
    query: listDeliveriesSchema,
    response: z.object({ deliveries: z.array(deliverySchema), nextCursor: nextCursorSchema }),
  },
  resendDelivery: {
    ...sends,
    path: `${path}/deliveries/:deliveryId/resend`,
    summary: 'Send an event again',
  },
} as const satisfies OperationTable
