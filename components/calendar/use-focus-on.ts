import { useEffect } from 'react'
import { PERIOD_TITLE_ID } from './toolbar'

const MAX_FRAMES = 60

/** A moved post is a new one, so the keyboard's focus has to be taken to it, or to the title if it left the period. */
export function useFocusOn(key: string | undefined): void {
  useEffect(() => {
    if (!key) return
    const title = document.getElementById(PERIOD_TITLE_ID)
    let framesLeft = MAX_FRAMES
    // The grid keeps a new card hidden, and so out of the focus's reach, until it has measured it.
    function tryCard(): void {
      const card = document
        .querySelector(`[data-item="${key}"]`)
        ?.closest<HTMLElement>('button, [tabindex="0"]')
      card?.focus()
      if (document.activeElement === card) return
      title?.focus({ preventScroll: Boolean(card) })
      if (--framesLeft > 0) frame = requestAnimationFrame(() => document.activeElement === title && tryCard())
    }
    let frame = requestAnimationFrame(tryCard)
    return () => cancelAnimationFrame(frame)
  }, [key])
}
