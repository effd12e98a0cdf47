import { toast } from '@/components/ui/toast'
import { useComposer } from './composer-context'
import { hasEmbed, isBlank, newPart } from './model/composition'
import { insertPart, joinWithPrevious, movePart, removePart, splitPart } from './model/edits'
import type { PartPlace } from './thread-part'

interface PartActions {
  addBelow: () => void
  split: () => void
  joinUp: () => void
  move: (step: number) => void
  remove: () => void
}

/** Changes to the shape of the thread, each of which leaves the caret where the writer would go on. */
export function usePartActions({ part, index }: PartPlace): PartActions {
  const { edit, focusPart } = useComposer()
  return {
    addBelow() {
      edit(insertPart(index + 1, newPart()))
      focusPart(index + 1)
    },
    split() {
      edit(splitPart(part.key))
      focusPart(index)
    },
    joinUp() {
      if (index === 0 || hasEmbed(part)) return
      edit(joinWithPrevious(part.key))
      focusPart(index - 1, part.text.length)
    },
    move(step) {
      edit(movePart(part.key, step))
      focusPart(index + step)
    },
    remove() {
      edit(removePart(part.key))
      focusPart(Math.max(index - 1, 0))
      if (isBlank(part)) return
      toast(`Part ${index + 1} removed`, {
        action: { label: 'Undo', onClick: () => edit(insertPart(index, part)) },
      })
    },
  }
}
