import { withCleanup } from '@/lib/async/cleanup'
import { readConfig } from '@/lib/config'
import { openContext } from '@/lib/server/open-context'
import type { DatabaseKind } from '../../e2e/support/databases'
import { startNetwork } from '../../e2e/support/network/network'
import { startPostgres } from '../../e2e/support/postgres'
import { spawnTidings } from '../../e2e/support/tidings/spawned'
import { createStorage } from '../../e2e/support/tidings/storage'
import type { Bench, Topic } from './topic'

/** Gives the topic servers that nothing else has warmed or filled, and stops them afterwards. */
export function runTopic(
  topic: Topic,
  database: DatabaseKind,
  quick: boolean,
  report: Bench['report'],
): Promise<void> {
  return withCleanup(async (defer, stopAll) => {
    const network = await startNetwork()
    defer(network.stop)
    const postgres = database === 'postgres' ? await startPostgres() : undefined
    if (postgres) defer(postgres.stop)

    const bench: Bench = {
      database,
      network,
      report,
      size: (full, small) => (quick ? small : full),
      async createStorage() {
        const storage = await createStorage(postgres?.url ?? null)
        defer(storage.remove)
        return storage
      },
      async start(settings) {
        const tidings = await spawnTidings(
          network,
          { API_RATE_LIMIT: '0', ...settings },
          await bench.createStorage(),
        )
        defer(tidings.stop)
        return tidings
      },
      async whileStopped(tidings, work) {
        await tidings.server.terminate()
        const { ctx, close } = await openContext(readConfig(tidings.env))
        await work(ctx).finally(close)
        await tidings.server.start()
      },
    }
    await topic.run(bench)
    await stopAll()
  })
}
