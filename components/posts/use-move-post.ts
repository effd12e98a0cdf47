import { useMutation, useMutationState } from '@tanstack/react-query'
import { useCallback, useMemo } from 'react'
import { toast, toastError } from '@/components/ui/toast'
import type { Post } from '@/lib/client'
import { useInvalidatePosts } from '@/lib/web/queries'
import { formatDateTime } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'

const mutationKey = ['move-post']

interface Move {
  postId: string
  publishAt: string
}

/** Gives the post that took the old one's place, or nothing if the move was refused. */
type MovePost = (post: Pick<Post, 'id' | 'dueAt'>, publishAt: string) => Promise<Post | undefined>

/** Moves a post, says what happened and offers to undo it. The API derives the key from the move. */
export function useMovePost(): MovePost {
  const api = useApi()
  const invalidatePosts = useInvalidatePosts()
  const { mutateAsync } = useMutation({
    mutationKey,
    mutationFn: async (move: Move) => (await api.movePost(move)).post,
    onError: (error) => toastError('Not moved', error),
    onSettled: invalidatePosts,
  })

  return useCallback(
    async ({ id, dueAt }, publishAt) => {
      const send = (move: Move): Promise<Post | undefined> => mutateAsync(move).catch(() => undefined)
      const moved = await send({ postId: id, publishAt })
      if (!moved) return undefined

      const undo = async (): Promise<void> => {
        if (await send({ postId: moved.id, publishAt: dueAt }))
          toast(`Moved back to ${formatDateTime(dueAt)}`)
      }
      // Moving back to a time that has passed would publish the post at once.
      const action = Date.parse(dueAt) > Date.now() ? { label: 'Undo', onClick: undo } : undefined
      toast(`Moved to ${formatDateTime(moved.dueAt)}`, { action })
      return moved
    },
    [mutateAsync],
  )
}

/** The new time of each post whose move is under way, by id, to show it there at once. */
export function usePendingMoves(): ReadonlyMap<string, string> {
  const moves = useMutationState({
    filters: { mutationKey, status: 'pending' },
    select: ({ state }) => state.variables as Move,
  })
  return useMemo(() => new Map(moves.map(({ postId, publishAt }) => [postId, publishAt])), [moves])
}
