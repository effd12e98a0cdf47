import type { OutgoingHttpHeaders } from 'node:http'
import { text } from 'node:stream/consumers'
import { Webhook } from 'standardwebhooks'
import { type WebhookEvent, webhookEventSchema } from '@/lib/contract/webhook-events'
import { eventually } from './eventually'
import { type LocalServer, serve } from './loopback'

interface Arrival {
  at: number
  body: string
  headers: Record<string, string>
}

export interface Receiver extends LocalServer {
  arrivals: Arrival[]
  /** How it answers from now on. */
  answer: { status: number; headers?: OutgoingHttpHeaders } | 'never'
  /** Waits for the request with this number, counted from 1. */
  arrival(number: number): Promise<Arrival>
}

/** A webhook receiver on loopback. */
export async function startReceiver(answer: Receiver['answer'] = { status: 204 }): Promise<Receiver> {
  const arrivals: Arrival[] = []
  const server = await serve(async (request, response) => {
    const { answer } = receiver
    arrivals.push({
      body: await text(request),
      at: Date.now(),
      headers: request.headers as Record<string, string>,
    })
    if (answer !== 'never') response.writeHead(answer.status, answer.headers).end()
  })
  const receiver: Receiver = {
    ...server,
    arrivals,
    answer,
    arrival: (number) => eventually(() => arrivals[number - 1] ?? false),
  }
  return receiver
}

/** Throws unless the reference library accepts the signature and the body is as the contract says. */
export function verified({ body, headers }: Arrival, secret: string): WebhookEvent {
  return webhookEventSchema.parse(new Webhook(secret).verify(body, headers))
}
