import { resolve } from 'node:path'
import { readConfig } from '@/lib/config'
import { OperatorError } from '@/lib/operator-error'
import { backUp } from '@/lib/server/backup'
import { openAlone } from '@/lib/server/open-alone'
import { openContext } from '@/lib/server/open-context'
import { type OperatorCommand, operatorCommands } from '@/lib/server/operator-commands'
import { reachDatabase } from '@/lib/server/reach-database'
import { type RestoreOptions, restore } from '@/lib/server/restore'
import { hasRightKey } from '@/lib/services/operations/check-secret-key'
import { resetSecretKey } from '@/lib/services/operations/reset-secret-key'

const AFTER_RESET =
  'Everyone signs in again, each Bluesky account needs reconnecting, and each webhook needs its secret rotated.'

export async function createProject(name: string): Promise<void> {
  console.log(await run('createProject', name))
}

export async function resetPassword(email: string): Promise<void> {
  const link = await run('resetPassword', email)
  console.error('Open this link to choose a new password. It works once.')
  console.log(link)
}

export async function backUpTo(file: string): Promise<void> {
  const { holdsSecretKey } = await backUp(readConfig(process.env), resolve(file))
  console.log(`Saved ${file}`)
  console.log(
    holdsSecretKey
      ? 'It holds the generated secret key, and so the logins of your accounts. Keep it private.'
      : 'Restoring it needs the same SECRET_KEY, which it does not hold.',
  )
}

export async function restoreFrom(file: string, options: RestoreOptions): Promise<void> {
  const { createdAt, keyWasReset } = await restore(readConfig(process.env), resolve(file), options)
  console.log(`Restored the backup of ${createdAt}`)
  console.log('Scheduled publishing is paused. Start Tidings, look over the queue, then resume.')
  if (keyWasReset) console.log(AFTER_RESET)
}

export async function resetKey({ force }: { force: boolean }): Promise<void> {
  const { ctx, close } = await openAlone(readConfig(process.env))
  try {
    if (await hasRightKey(ctx)) throw new OperatorError('The secret key is the right one. Nothing was reset.')
    if (!force) {
      throw new OperatorError(
        `This erases the stored credentials for good, and keeps all else. ${AFTER_RESET} Add --force to go on.`,
      )
    }
    await resetSecretKey(ctx)
  } finally {
    await close()
  }
  console.log(`Tidings can start with this key now. ${AFTER_RESET}`)
}

function run(name: OperatorCommand, argument: string): Promise<string> {
  const config = readConfig(process.env)
  async function runHere(): Promise<string> {
    const opened = await openContext(config)
    return operatorCommands[name](opened, argument).finally(opened.close)
  }
  return reachDatabase(config, runHere, (ask) => ask(name, argument))
}
