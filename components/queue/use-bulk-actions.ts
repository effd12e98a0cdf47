import type { UseMutationResult } from '@tanstack/react-query'
import { isSeriesId } from '@/components/posts/post-rules'
import { toast, toastError } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { Post } from '@/lib/client'
import { countOf } from '@/lib/core/format'
import { queryKeys } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'

export interface Movable {
  /** A post's or, for a repeat that is not a post yet, its series'. */
  id: string
  dueAt: string
}

export interface Move extends Movable {
  to: string
}

interface BulkActions {
  move: UseMutationResult<Move[], Error, Move[]>
  cancel: UseMutationResult<unknown[], Error, Post[]>
  release: UseMutationResult<unknown[], Error, Post[]>
}

/** One at a time, to leave the server free for posts that are due. A refusal does not stop the rest. */
async function doEach<Item, Result>(
  items: Item[],
  verb: string,
  act: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  const errors: Error[] = []
  for (const item of items) {
    await act(item).then(
      (result) => results.push(result),
      (error) => errors.push(error),
    )
  }
  if (errors[0]) toastError(`${countOf(errors.length, 'post')} not ${verb}`, errors[0])
  return results
}

export function useBulkActions(): BulkActions {
  const api = useApi()
  const refresh = [queryKeys.posts]

  /** Gives the move that would take it back. */
  async function moveOne({ id, dueAt, to }: Move): Promise<Move> {
    const { post } = await (isSeriesId(id)
      ? api.moveOccurrence({ seriesId: id, occursAt: dueAt, publishAt: to })
      : api.movePost({ postId: id, publishAt: to }))
    return { id: post.id, dueAt: to, to: dueAt }
  }

  const move: BulkActions['move'] = useAction({
    run: (moves: Move[]) => doEach(moves, 'moved', moveOne),
    refresh,
    onSuccess: (movesBack) => {
      if (movesBack.length === 0) return
      const undoable = movesBack.every(({ to }) => Date.parse(to) > Date.now())
      const undo = { label: 'Undo', onClick: () => move.mutate(movesBack) }
      toast(`${countOf(movesBack.length, 'post')} moved`, { action: undoable ? undo : undefined })
    },
  })
  const cancel = useAction({
    run: (posts: Post[]) =>
      doEach<Post, unknown>(posts, 'cancelled', ({ id }) => api.cancelPost({ postId: id })),
    refresh,
    onSuccess: ({ length }) => length > 0 && toast(`${countOf(length, 'post')} cancelled`),
  })
  const release = useAction({
    run: (posts: Post[]) =>
      doEach<Post, unknown>(posts, 'published', ({ id }) => api.releasePost({ postId: id })),
    refresh,
    onSuccess: ({ length }) => length > 0 && toast(`Publishing ${countOf(length, 'post')}`),
  })
  return { move, cancel, release }
}
