import type { UseMutationResult } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { Account } from '@/lib/client'
import { queryKeys } from '@/lib/web/queries'
import { useWorkspace } from '@/lib/web/workspace'

/** Pauses (true) or resumes (false) an account or, with none, the project. Resuming leads to what fell due. */
export function usePause(account?: Account): UseMutationResult<number, Error, boolean> {
  const { api, refreshSession } = useWorkspace()
  const router = useRouter()

  async function setPaused(paused: boolean): Promise<number> {
    const input = account && { accountId: account.id }
    if (paused) {
      await (input ? api.pauseAccount(input) : api.pauseProject())
      return 0
    }
    return (await (input ? api.resumeAccount(input) : api.resumeProject())).heldPosts
  }

  return useAction({
    run: setPaused,
    refresh: [queryKeys.posts, queryKeys.accounts],
    failure: 'Nothing was changed',
    onSuccess: async (heldPosts, paused) => {
      await refreshSession()
      if (heldPosts > 0) router.push('/held')
      else if (!paused) toast('Publishing has resumed')
    },
  })
}
