import { execFile } from 'node:child_process'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { Client as Agent, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { DAY, fromNow } from '@/lib/core/durations'
import { respond } from '../e2e/support/network/faults'
import { WRITES } from '../e2e/support/network/proxy'
import { manyRows } from '../e2e/support/planning'
import { runCommand } from '../e2e/support/tidings/command'
import { createOwner, OWNER } from '../e2e/support/tidings/owner'
import type { Settings } from '../e2e/support/tidings/settings'
import { compareSizes, type GrowingProject, startProject } from './harness/growing-project'
import { type Inputs, type Job, job, jobsOf, type Times, timeJobs } from './harness/growth'
import { percentile, sample } from './harness/measure'
import { longThread, type ProjectSize } from './harness/project-sizes'
import type { Topic } from './harness/topic'

export const topic: Topic = {
  title: 'Every command and MCP tool, in a small project and in a large one',
  async run(bench) {
    const project = await startProject(bench)
    const { tidings } = project
    await createOwner(await tidings.setupLink())
    const idleNode = await sample(5, () => promisify(execFile)(process.execPath, ['-e', '']))
    bench.report({ name: 'Node doing nothing', value: percentile(idleNode, 50), unit: 'ms' })

    await compareSizes(bench, project, async (size) => {
      const { env: elsewhere } = await bench.createStorage()
      const backup = join(elsewhere.DATA_DIR, 'backup.tar.gz')
      const csv = join(elsewhere.DATA_DIR, 'plan.csv')
      await writeFile(csv, manyRows(size.fileRows))
      const operator = {
        'project create': job(() => run(['project', 'create', 'Another'], tidings.env)),
        'user reset-password': job(() => run(['user', 'reset-password', OWNER.email], tidings.env)),
        backup: job(() => run(['backup', backup], tidings.env)),
        restore: job(() => run(['restore', backup], { ...tidings.env, ...elsewhere })),
        serve: () => tidings.server.terminate().then(() => () => tidings.server.start()),
      }
      return {
        Client: await timeJobs(clientCommands(project, size, csv), bench.size(2, 1)),
        MCP: await timeTools(project, bench.size(10, 1)),
        Operator: await timeJobs(operator, 1),
      }
    })
  },
}

async function run(args: string[], env: Settings): Promise<void> {
  const { exitCode, stderr } = await runCommand(args, env)
  if (exitCode !== 0) throw new Error(stderr)
}

const tomorrow = (): string => fromNow(DAY).toISOString()

async function scheduledId({ schedule, account }: GrowingProject): Promise<string> {
  return (await schedule(account, { publishAt: tomorrow() })).id
}

async function failedId({ client, account, proxy }: GrowingProject): Promise<string> {
  proxy.once(respond(400, { error: 'InvalidRequest' }), { account, method: WRITES })
  return (await client.createPost({ accountIds: [account.id], text: 'Refused' })).post.id
}

function clientCommands(project: GrowingProject, size: ProjectSize, csv: string): Record<string, Job> {
  const env = { TIDINGS_URL: project.tidings.url, TIDINGS_API_KEY: project.apiKey }
  const account = ['--account', project.account.handle]
  const { text, thread } = longThread(size)
  const commands: Inputs<string[]> = {
    '--help': () => ['--help'],
    accounts: () => ['accounts'],
    post: () => ['post', text, ...account, ...thread.flatMap((part) => ['--thread', part.text])],
    'list --search': () => ['list', '--search', 'harbour'],
    'list --limit 500': () => ['list', '--limit', '500'],
    show: async () => ['show', await scheduledId(project)],
    cancel: async () => ['cancel', await scheduledId(project)],
    move: async () => ['move', await scheduledId(project), '--at', tomorrow()],
    retry: async () => ['retry', await failedId(project)],
    'import --dry-run': () => ['import', csv, ...account, '--time-zone', 'UTC', '--dry-run'],
    import: async () => [
      'import',
      csv,
      '--account',
      (await project.connectAccount()).id,
      '--time-zone',
      'UTC',
    ],
  }
  return jobsOf(commands, (args) => run(args, env))
}

async function timeTools(project: GrowingProject, rounds: number): Promise<Times> {
  const agent = new Agent({ name: 'benchmark', version: '1.0.0' })
  const requestInit = { headers: { Authorization: `Bearer ${project.apiKey}` } }
  await agent.connect(
    new StreamableHTTPClientTransport(new URL('/api/mcp', project.tidings.url), { requestInit }),
  )
  const post = { accountIds: [project.account.id], text: 'Rye on Friday', publishAt: tomorrow() }
  const inputs: Inputs<Record<string, unknown>> = {
    list_accounts: () => ({}),
    list_posts: () => ({}),
    get_post: async () => ({ postId: await scheduledId(project) }),
    validate_post: () => post,
    schedule_post: () => ({ ...post, idempotencyKey: crypto.randomUUID() }),
    move_post: async () => ({ postId: await scheduledId(project), publishAt: tomorrow() }),
    cancel_post: async () => ({ postId: await scheduledId(project) }),
    retry_post: async () => ({ postId: await failedId(project) }),
  }
  async function call(input: Record<string, unknown>, name: string): Promise<void> {
    const { isError, content } = await agent.callTool({ name, arguments: input })
    if (isError) throw new Error(JSON.stringify(content))
  }
  return timeJobs(jobsOf(inputs, call), rounds).finally(() => agent.close())
}
