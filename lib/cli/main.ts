import { Command } from 'commander'
import { Problem } from '@/lib/contract/problems'
import { OperatorError } from '@/lib/operator-error'
import manifest from '@/package.json' with { type: 'json' }
import { addClientCommands } from './client/commands'
import { printable } from './client/terminal'

// Server code is loaded only by the commands that need it, so that client commands start at once.
const server = (): Promise<typeof import('./serve')> => import('./serve')
const operator = (): Promise<typeof import('./operator')> => import('./operator')

// Node 22 calls SQLite experimental. Tidings uses it only as a file lock, and an operator can do nothing about it.
process.removeAllListeners('warning').on('warning', (warning) => {
  if (!warning.message.startsWith('SQLite is an experimental feature')) console.warn(warning)
})

const program = new Command('tidings').description(manifest.description).version(manifest.version)

program.commandsGroup('Running a server (settings come from the environment):')
program
  .command('serve')
  .description('run the web app, the API and the worker (the default)')
  .action(async () => (await server()).serve())
program
  .command('worker')
  .description('run a worker alone, on the same DATABASE_URL')
  .action(async () => (await server()).work())
program
  .command('project')
  .description('manage projects')
  .command('create <name>')
  .description('create a project, and print its id and an API key as JSON')
  .action(async (name) => (await operator()).createProject(name))
program
  .command('user')
  .description('manage logins')
  .command('reset-password <email>')
  .description('print a one-time link for choosing a new password')
  .action(async (email) => (await operator()).resetPassword(email))
program
  .command('backup <file>')
  .description('save the database and media to one file, even while the server runs')
  .action(async (file) => (await operator()).backUpTo(file))
program
  .command('restore <file>')
  .description('load a backup, and leave scheduled publishing paused')
  .option('--force', 'replace the data that is there', false)
  .option('--reset-secret-key', "if the backup's key is lost, restore all but the credentials")
  .action(async (file, options) => (await operator()).restoreFrom(file, options))
program
  .command('reset-secret-key')
  .description('go on after losing the secret key, keeping all but the credentials')
  .option('--force', 'erase the credentials', false)
  .action(async (options) => (await operator()).resetKey(options))

addClientCommands(program)

try {
  const args = process.argv.slice(2)
  await program.parseAsync(args.length > 0 ? args : ['serve'], { from: 'user' })
} catch (error) {
  if (error instanceof OperatorError || error instanceof Problem) console.error(printable(error.message))
  else (await import('./report-failure')).reportFailure(error)
  process.exit(1)
}
