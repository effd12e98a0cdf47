import { execFileSync, spawn } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '@/lib/core/durations'
import { endProcess } from '../e2e/support/child'
import type { Topic } from './harness/topic'
import { addWaitingPosts } from './harness/waiting-posts'

const goals = { postgres: 250, embedded: 500 }

function residentMegabytes(pid: number | undefined): number {
  return (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6
}

export const topic: Topic = {
  title: 'Idle memory, after serving a page and publishing a post',
  async run(bench) {
    const { size, report } = bench
    const tidings = await bench.start()
    const project = await tidings.createProject()
    const account = await project.connectAccount()

    async function reportIdle(name: string): Promise<void> {
      await (await fetch(`${tidings.url}/sign-in`)).text()
      await project.settled(await project.schedule(account))
      await sleep(size(30, 1) * SECOND)
      report({
        name,
        value: residentMegabytes(tidings.server.pid),
        unit: 'MB',
        atMost: goals[bench.database],
      })
    }

    const emptyNode = spawn(process.execPath, ['--eval', 'process.stdin.resume()'])
    await sleep(SECOND)
    report({ name: 'Node, doing nothing', value: residentMegabytes(emptyNode.pid), unit: 'MB' })
    await endProcess(emptyNode, 'SIGKILL')

    await reportIdle('With nothing waiting')
    const count = size(100_000, 1000)
    await addWaitingPosts(bench, tidings, { projectId: project.projectId, accounts: [account], count })
    await reportIdle(`With ${count.toLocaleString('en')} posts waiting`)
  },
}
