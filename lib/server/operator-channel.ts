import { randomBytes } from 'node:crypto'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { bearerAuth } from 'hono/bearer-auth'
import { HTTPException } from 'hono/http-exception'
import { withCleanup } from '@/lib/async/cleanup'
import { type Config, localUrl } from '@/lib/config'
import { safeMessage } from '@/lib/log'
import { OperatorError } from '@/lib/operator-error'
import { listen } from './listen'
import type { OpenContext } from './open-context'
import { type OperatorCommand, operatorCommands } from './operator-commands'

// Only one process can open the embedded database, so a running server takes commands on a loopback port of
// its own. The port and its token are in a file that only the server's user can read. A Unix socket would
// limit the length of the data folder's path.

export type Ask = (name: OperatorCommand, argument: string) => Promise<string>

const LOOPBACK = '127.0.0.1'

function addressFile({ dataDir }: Config): string {
  return join(dataDir, 'operator.json')
}

/** Gives the function that stops it. */
export function serveOperatorCommands(opened: OpenContext): Promise<() => Promise<void>> {
  const token = randomBytes(32).toString('hex')
  const app = new Hono().use(bearerAuth({ token }))
  for (const [name, command] of Object.entries(operatorCommands)) {
    app.post(`/${name}`, async (c) => c.text(await command(opened, await c.req.text())))
  }
  app.onError((error, c) =>
    error instanceof HTTPException ? error.getResponse() : c.text(safeMessage(error), 500),
  )

  return withCleanup(async (defer, close) => {
    const listener = await listen(LOOPBACK, 0)
    defer(listener.close)
    listener.serve(getRequestListener(app.fetch, { overrideGlobalObjects: false }))
    const file = addressFile(opened.ctx.config)
    await writeFile(file, JSON.stringify({ url: localUrl(LOOPBACK, listener.port), token }), { mode: 0o600 })
    defer(() => rm(file, { force: true }))
    return close
  })
}

/** The way to send commands to the server that is running on this data folder, if one is. */
export async function findServer(config: Config): Promise<Ask | undefined> {
  const ask: Ask = async (name, argument) => {
    const { url, token } = JSON.parse(await readFile(addressFile(config), 'utf8'))
    const headers = { Authorization: `Bearer ${token}` }
    const response = await fetch(`${url}/${name}`, { method: 'POST', headers, body: argument })
    if (!response.ok) throw new OperatorError(await response.text())
    return response.text()
  }
  // A killed server leaves its file behind.
  const answer = await ask('echo', 'tidings').catch(() => undefined)
  return answer === 'tidings' ? ask : undefined
}
