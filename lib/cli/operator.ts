import { resolve } from 'node:path'
import { readConfig } from '@/lib/config'
import { backUp } from '@/lib/server/backup'
import { openContext } from '@/lib/server/open-context'
import { type OperatorCommand, operatorCommands } from '@/lib/server/operator-commands'
import { reachDatabase } from '@/lib/server/reach-database'
import { restore } from '@/lib/server/restore'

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

export async function restoreFrom(file: string, force: boolean): Promise<void> {
  const { createdAt } = await restore(readConfig(process.env), resolve(file), { force })
  console.log(`Restored the backup of ${createdAt}`)
  console.log('Scheduled publishing is paused. Start Tidings, look over the queue, then resume.')
}

function run(name: OperatorCommand, argument: string): Promise<string> {
  const config = readConfig(process.env)
  async function runHere(): Promise<string> {
    const opened = await openContext(config)
    return operatorCommands[name](opened, argument).finally(opened.close)
  }
  return reachDatabase(config, runHere, (ask) => ask(name, argument))
}
