import { useMutation, useMutationState } from '@tanstack/react-query'
import { useMemo } from 'react'
import { useMovePost, usePendingMoves } from '@/components/posts/use-move-post'
import { useConfirm } from '@/components/ui/confirm'
import { toast, toastError } from '@/components/ui/toast'
import { useInvalidatePosts } from '@/lib/web/queries'
import { formatDateTime } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'
import { arrange, type Item, type OccurrenceItem, occurrenceKey, type PlannedItem } from './items'

const mutationKey = ['move-occurrence']

interface OccurrenceMove {
  seriesId: string
  occursAt: string
  publishAt: string
}

interface ItemActions {
  /** Gives the key of the item at its new time, or nothing if the move was refused. */
  move: (item: PlannedItem, publishAt: string) => Promise<string | undefined>
  /** Leaves out one repeat of a series. */
  skip: (item: PlannedItem) => Promise<void>
}

export function useItemActions(): ItemActions {
  const api = useApi()
  const confirm = useConfirm()
  const movePost = useMovePost()
  const onSettled = useInvalidatePosts()
  const moving = useMutation({
    mutationKey,
    mutationFn: (move: OccurrenceMove) => api.moveOccurrence(move),
    onError: (error) => toastError('Not moved', error),
    onSettled,
  })
  const skipping = useMutation({
    mutationFn: async (item: PlannedItem) =>
      item.kind === 'post'
        ? api.cancelPost({ postId: item.key })
        : api.skipOccurrence({ seriesId: item.seriesId, occursAt: item.at }),
    onSuccess: (_, item) =>
      toast(`Skipped ${formatDateTime(item.at)}`, { action: item.kind === 'post' ? undefined : undo(item) }),
    onError: (error) => toastError('Not skipped', error),
    onSettled,
  })

  async function place({ seriesId, at }: OccurrenceItem, publishAt: string): Promise<string | undefined> {
    const moved = await moving.mutateAsync({ seriesId, occursAt: at, publishAt }).catch(() => undefined)
    return moved?.post.id
  }

  function undo(item: OccurrenceItem): { label: string; onClick: () => void } {
    return {
      label: 'Undo',
      async onClick() {
        if (await place(item, item.at)) toast(`Back on ${formatDateTime(item.at)}`)
      },
    }
  }

  return {
    async move(item, publishAt) {
      if (item.kind === 'post') return (await movePost({ id: item.key, dueAt: item.at }, publishAt))?.id
      const key = await place(item, publishAt)
      if (key) toast(`Moved to ${formatDateTime(publishAt)}`, { action: undo(item) })
      return key
    },
    async skip(item) {
      // A repeat that is already a post is cancelled, which cannot be undone.
      const agreed =
        item.kind === 'occurrence' ||
        (await confirm({
          title: `Skip ${formatDateTime(item.at)}?`,
          description: 'This post is cancelled, and the series goes on with the next.',
          action: 'Skip it',
          danger: true,
        }))
      if (agreed) skipping.mutate(item)
    },
  }
}

/** The items in order, each where the user has just put it. A refused move falls back by itself. */
export function useArranged(items: Item[] | undefined): Item[] {
  const postMoves = usePendingMoves()
  const occurrenceMoves = useMutationState({
    filters: { mutationKey, status: 'pending' },
    select: ({ state }) => state.variables as OccurrenceMove,
  })
  return useMemo(() => {
    const moves = new Map(postMoves)
    for (const move of occurrenceMoves) moves.set(occurrenceKey(move), move.publishAt)
    return arrange(items ?? [], moves)
  }, [items, postMoves, occurrenceMoves])
}
