import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import { withCleanup } from '@/lib/async/cleanup'
import { readConfig } from '@/lib/config'
import { OperatorError } from '@/lib/operator-error'
import { openContext } from '@/lib/server/open-context'
import { startServer } from '@/lib/server/start-server'
import { createSetupLink } from '@/lib/services/users/setup'
import { startWorker } from '@/lib/worker/worker'

/** Stopping may wait on a database that is gone. Whatever is cut off is finished after the next start. */
const STOP_DEADLINE_MS = 30_000

export async function serve(): Promise<void> {
  const asked = stopSignal()
  const { ctx, stop } = await startServer(readConfig(process.env), { pages: true })
  const setupLink = await createSetupLink(ctx)
  process.stdout.write(`Tidings is running at ${ctx.config.publicUrl}\n`)
  if (setupLink) process.stdout.write(`Open this link to create the owner's login: ${setupLink}\n`)
  await runUntil(asked, ctx.log, stop)
}

export async function work(): Promise<void> {
  const asked = stopSignal()
  const config = readConfig(process.env)
  if (!config.databaseUrl) {
    throw new OperatorError(
      'A separate worker needs DATABASE_URL. On the embedded database, `tidings` is the worker.',
    )
  }
  await withCleanup(async (defer, stop) => {
    const { ctx, beginStopping, close } = await openContext(config)
    defer(close)
    defer((await startWorker(ctx)).stop)
    defer(beginStopping)
    process.stdout.write('The Tidings worker is running\n')
    await runUntil(asked, ctx.log, stop)
  })
}

// The handlers stay, since under npm one Ctrl-C arrives several times.
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve))
}

async function runUntil(
  asked: Promise<NodeJS.Signals>,
  log: Logger,
  stop: () => Promise<void>,
): Promise<never> {
  // One stray error must not stop every other post from going out. Next's own handlers would print it uncleaned.
  for (const event of ['uncaughtException', 'unhandledRejection']) {
    process.removeAllListeners(event).on(event, (err) => log.error({ err }, 'A background task failed'))
  }
  log.info({ signal: await asked }, 'Stopping')
  const inTime = await Promise.race([stop().then(() => true), sleep(STOP_DEADLINE_MS, false)])
  if (!inTime) log.error('Stopping took too long')
  process.exit(inTime ? 0 : 1)
}
