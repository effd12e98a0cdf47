import type { FaultProxy } from '../../e2e/support/network/proxy'
import type { ConnectedAccount, TestProject } from '../../e2e/support/tidings/project'
import type { SpawnedTidings } from '../../e2e/support/tidings/spawned'
import { fillProject } from './fill-project'
import { reportGrowth, type Times } from './growth'
import { type ProjectSize, projectSizes } from './project-sizes'
import type { Bench } from './topic'

export interface GrowingProject extends TestProject {
  tidings: SpawnedTidings
  proxy: FaultProxy
  /** The one that the PDS knows. */
  account: ConnectedAccount
}

export async function startProject(bench: Bench): Promise<GrowingProject> {
  const tidings = await bench.start({ WORKER: 'off' })
  const project = await tidings.createProject()
  return { ...project, tidings, proxy: bench.network.proxy, account: await project.connectAccount() }
}

/** Fills the project a little and then a lot, and reports each group of times that `measure` gives at the two sizes. */
export async function compareSizes(
  bench: Bench,
  { tidings, projectId, account }: GrowingProject,
  measure: (size: ProjectSize) => Promise<Record<string, Times>>,
): Promise<void> {
  async function measureAt(size: ProjectSize): Promise<Record<string, Times>> {
    await bench.whileStopped(tidings, (ctx) => fillProject(ctx, { projectId, accountId: account.id }, size))
    return measure(size)
  }
  const sizes = projectSizes(bench)
  const small = await measureAt(sizes.small)
  const large = await measureAt(sizes.large)
  for (const [group, times] of Object.entries(large))
    reportGrowth(bench, group, small[group] ?? new Map(), times)
}
