// Runs a command with TEST_DATABASE_URL naming a throwaway PostgreSQL server.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { startPostgres } from '../e2e/support/postgres'

const [command = '', ...args] = process.argv.slice(2)
const postgres = await startPostgres()
const child = spawn(command, args, {
  stdio: 'inherit',
  env: { ...process.env, TEST_DATABASE_URL: postgres.url },
})
await once(child, 'exit').finally(postgres.stop)
process.exitCode = child.exitCode ?? 1
