import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { chownSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import postgres from 'postgres'
import { endProcess, endWithThisProcess } from './child'
import { eventually } from './eventually'
import { freePort, LOOPBACK } from './loopback'
import { makeScratchFolder, removeFolder } from './scratch'

interface PostgresServer {
  /** Of a user who may create databases. */
  url: string
  /** Stops it without a checkpoint, so that it comes back through crash recovery. */
  restart(whileDown?: () => Promise<unknown>): Promise<void>
  stop(): Promise<void>
}

/** A throwaway server on loopback, from the installation that `pg_config` names. */
export async function startPostgres(): Promise<PostgresServer> {
  const programs = output('pg_config', '--bindir')
  const folder = makeScratchFolder('postgres')
  const options = { cwd: folder, ...unprivilegedUser() }
  if (options.uid && options.gid) chownSync(folder, options.uid, options.gid)
  const initialise = ['-D', folder, '-U', 'tidings', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']
  await promisify(execFile)(join(programs, 'initdb'), initialise, options)

  const port = await freePort()
  const url = `postgres://tidings@${LOOPBACK}:${port}/postgres`
  async function launch(): Promise<ChildProcess> {
    const settings = ['-D', folder, '-h', LOOPBACK, '-p', String(port), '-k', '', '-N', '300']
    const child = spawn(join(programs, 'postgres'), settings, { ...options, stdio: 'ignore' })
    endWithThisProcess(child, 'SIGQUIT')
    await eventually(() => runStatement(url, 'select 1'))
    return child
  }

  let server = await launch()
  return {
    url,
    async restart(whileDown) {
      await endProcess(server, 'SIGQUIT')
      await whileDown?.()
      server = await launch()
    },
    async stop() {
      await endProcess(server, 'SIGQUIT')
      removeFolder(folder)
    },
  }
}

export async function createDatabase(serverUrl: string): Promise<{ url: string; drop(): Promise<void> }> {
  const name = `tidings_${randomBytes(6).toString('hex')}`
  await runStatement(serverUrl, `create database ${name}`)
  const url = new URL(serverUrl)
  url.pathname = name
  return { url: url.href, drop: () => runStatement(serverUrl, `drop database ${name} with (force)`) }
}

async function runStatement(url: string, statement: string): Promise<void> {
  const sql = postgres(url, { max: 1 })
  await sql.unsafe(statement).finally(() => sql.end())
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {}
  return { uid: Number(output('id', '-u', 'postgres')), gid: Number(output('id', '-g', 'postgres')) }
}

function output(command: string, ...args: string[]): string {
  return execFileSync(command, args, { encoding: 'utf8' }).trim()
}
