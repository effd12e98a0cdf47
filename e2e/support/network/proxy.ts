import type { ServerResponse } from 'node:http'
import { sleepUntil } from '../eventually'
import { serve } from '../loopback'
import { type Exchange, openExchange, type PdsRequest } from './exchange'
import { type Fault, passOn } from './faults'
import { expireIfIssuedBefore } from './tokens'

export const WRITES = ['putRecord', 'applyWrites', 'createRecord']

/** Which requests are meant. An absent field matches all. */
interface Match {
  account?: { did: string; handle: string }
  method?: string | string[]
  /** For the calls that name one record. */
  collection?: string
}

interface Rule {
  /** Resolves when the fault has run its course for the first time. */
  done: Promise<PdsRequest>
  clear(): void
}

export interface FaultProxy {
  port: number
  /** Applies a fault to the next request that matches. Of several rules, the oldest wins. */
  once(fault: Fault, match?: Match): Rule
  always(fault: Fault, match?: Match): Rule
  requests(match?: Match): PdsRequest[]
  /** Makes the PDS refuse every app-password access token that the account has been given so far. */
  expireTokens(account: { did: string }): Promise<void>
  /** Forgets all rules and the log, and breaks off the requests that hang. */
  reset(): void
  close(): Promise<void>
}

export async function startProxy(pdsUrl: string): Promise<FaultProxy> {
  const rules = new Set<{ match: Match; apply: Fault }>()
  const tokensValidFrom = new Map<string | undefined, number>()
  const log: PdsRequest[] = []

  function route(exchange: Exchange): ReturnType<Fault> {
    log.push(exchange.request)
    expireIfIssuedBefore(exchange.headers, tokensValidFrom.get(exchange.request.account) ?? 0)
    const rule = [...rules].find(({ match }) => matches(exchange.request, match))
    return (rule?.apply ?? passOn)(exchange)
  }

  function addRule(fault: Fault, match: Match, lasting: boolean): Rule {
    const { promise: done, resolve } = Promise.withResolvers<PdsRequest>()
    const rule = {
      match,
      async apply(exchange: Exchange): Promise<void> {
        if (!lasting) rules.delete(rule)
        await fault(exchange)
        resolve(exchange.request)
      },
    }
    rules.add(rule)
    return { done, clear: () => rules.delete(rule) }
  }

  const unanswered = new Set<ServerResponse>()
  const { port, close } = await serve((incoming, outgoing) => {
    unanswered.add(outgoing.once('close', () => unanswered.delete(outgoing)))
    openExchange(incoming, outgoing, pdsUrl)
      .then(route)
      .catch(() => outgoing.destroy())
  })
  return {
    port,
    close,
    once: (fault, match = {}) => addRule(fault, match, false),
    always: (fault, match = {}) => addRule(fault, match, true),
    requests: (match = {}) => log.filter((request) => matches(request, match)),
    async expireTokens({ did }) {
      // Tokens issued within one second are identical, so the line is drawn between two seconds.
      const nextSecond = Math.floor(Date.now() / 1000) + 1
      await sleepUntil(nextSecond * 1000 + 1)
      tokensValidFrom.set(did, nextSecond)
    },
    reset() {
      rules.clear()
      log.length = 0
      for (const outgoing of unanswered) outgoing.destroy()
    },
  }
}

function matches(request: PdsRequest, { account, method, collection }: Match): boolean {
  if (collection && request.input.collection !== collection) return false
  if (method && ![method].flat().includes(request.method)) return false
  return !account || request.account === account.did || request.account === account.handle
}
