import type { Context } from '@/lib/context'
import { invalid, Problem } from '@/lib/contract/problems'
import { assertFetchable } from '@/lib/net/guard'

/** Refuses now what every delivery would be refused for later. */
export async function checkUrl(ctx: Context, url: string): Promise<void> {
  const { username, password } = new URL(url)
  if (username || password) {
    throw invalid([
      { path: 'url', message: 'Leave out the user name and password: the signature proves the sender.' },
    ])
  }
  try {
    await assertFetchable(url, ctx.config.trustedHosts)
  } catch (error) {
    throw error instanceof Problem ? invalid([{ path: 'url', message: error.message }], error.code) : error
  }
}
