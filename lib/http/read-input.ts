import type { Context as HonoContext } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { z } from 'zod'
import type { Operation } from '@/lib/contract/operation'
import { parseInput } from '@/lib/contract/parse-input'
import { Problem } from '@/lib/contract/problems'

const MAX_JSON_BYTES = 1_000_000

const paramsSchema = z.record(z.string(), z.string().max(255))
const noQuerySchema = z.strictObject({})

const limitBody = bodyLimit({
  maxSize: MAX_JSON_BYTES,
  onError() {
    throw new Problem('too_large', 'A JSON body may be 1 MB at most. Send files to POST /media.')
  },
})

/** An operation's path parameters, query and JSON body, validated, in one object. */
export async function readInput(c: HonoContext, operation: Operation): Promise<object> {
  const { projectId: _chosenProject, ...queries } = c.req.queries()
  const query = Object.entries(queries).map(([name, values]) => [
    name,
    values?.length === 1 ? values[0] : values,
  ])
  return {
    ...parseInput(operation.query ?? noQuerySchema, Object.fromEntries(query)),
    ...(operation.body && parseInput(operation.body, await readJson(c))),
    ...parseInput(paramsSchema, { ...c.req.param() }),
  }
}

async function readJson(c: HonoContext): Promise<unknown> {
  // The middleware opens the body as a stream, which costs more than reading a small one whole.
  const isKnownToFit = Number(c.req.header('Content-Length')) <= MAX_JSON_BYTES
  if (!isKnownToFit) await limitBody(c, async () => {})
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await c.req.arrayBuffer()))
  } catch (cause) {
    throw new Problem(
      'malformed_request',
      `The body must be JSON in UTF-8. ${(cause as Error).message.toWellFormed()}`,
    )
  }
}
