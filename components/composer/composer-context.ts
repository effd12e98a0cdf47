import { createContext, use } from 'react'
import type { Edit } from './model/composition'

/** It never changes, so a key press draws only the part that it is in. */
export interface ComposerActions {
  edit: (edit: Edit) => void
  /** Puts the caret in a part once it has been drawn, so many characters before its end. */
  focusPart: (index: number, fromEnd?: number) => void
}

export const ComposerContext = createContext<ComposerActions | null>(null)

export function useComposer(): ComposerActions {
  const actions = use(ComposerContext)
  if (!actions) throw new Error('This component belongs inside the composer.')
  return actions
}
