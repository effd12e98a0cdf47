import { type Client, createClient, Problem } from '@/lib/client'

async function fetchOrExplain(url: string, init: RequestInit): Promise<Response> {
  try {
    return await fetch(url, init)
  } catch (cause) {
    if (init.signal?.aborted) throw cause
    throw new Problem('unavailable', 'Tidings could not be reached. Check your connection and try again.', {
      cause,
    })
  }
}

export function createBrowserClient(projectId?: string): Client {
  return createClient({ baseUrl: '', projectId, fetch: fetchOrExplain, retries: 0 })
}

/** For the calls that belong to no project, such as setup. */
export const userApi = createBrowserClient()

export function isSignedOut(error: Error | null): boolean {
  return error instanceof Problem && error.code === 'unauthenticated'
}

/** What the API said of one field of a form. */
export function fieldError(error: Error | null, path: string): string | undefined {
  return error instanceof Problem ? error.errors?.find((each) => each.path === path)?.message : undefined
}
