import { z } from 'zod'
import type { ZodOpenApiPathsObject } from 'zod-openapi'
import { webhookEventSchema } from '@/lib/contract/webhook-events'

const signatureHeaders = z.object({
  'webhook-id': z.string().describe('The same on every attempt. Use it to ignore repeats.'),
  'webhook-timestamp': z.string().describe('When this attempt was signed, in Unix seconds.'),
  'webhook-signature': z.string().describe('Check it with a Standard Webhooks library.'),
})

/** The requests that Tidings sends to a receiver, by event type. */
export const webhookRequests: ZodOpenApiPathsObject = Object.fromEntries(
  webhookEventSchema.options.map((event) => [
    event.shape.type.value,
    {
      post: {
        operationId: event.shape.type.value,
        summary: event.description,
        security: [],
        requestParams: { header: signatureHeaders },
        requestBody: { required: true, content: { 'application/json': { schema: event } } },
        responses: {
          '2XX': { description: 'Delivered. Any other answer is tried again, for a day.' },
          410: { description: 'Turns the webhook off.' },
        },
      },
    },
  ]),
)
