import type { Post } from '@/lib/client'
import type { ConnectedAccount, TestProject } from '../../e2e/support/tidings/project'

/** Not a divisor of a second, so that the instants fall on every phase of whatever polls. */
export const SPACING_MS = 137

/** Schedules text posts one after another, the first far enough ahead that all are stored by then. */
export async function scheduleSteadily(
  project: TestProject,
  account: ConnectedAccount,
  count: number,
): Promise<Post[]> {
  const start = Date.now() + 4000 + count * 15
  const posts: Post[] = []
  for (let index = 0; index < count; index++) {
    posts.push(
      await project.schedule(account, { publishAt: new Date(start + index * SPACING_MS).toISOString() }),
    )
  }
  return posts
}
