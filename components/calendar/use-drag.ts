import type { CalendarOptions } from '@fullcalendar/react'
import { useEffect, useRef } from 'react'
import { toastError } from '@/components/ui/toast'
import { MINUTE } from '@/lib/core/durations'
import type { PlannedItem } from './items'

const SNAP_MS = 15 * MINUTE
const LONG_PRESS_MS = 350

/** FullCalendar snaps only the distance, which would take 9:07 to 9:22. */
export function snap(time: Date): Date {
  return new Date(Math.round(+time / SNAP_MS) * SNAP_MS)
}

interface DragOptions {
  /** To quarter hours. Without it, a card keeps its clock time. */
  snaps: boolean
  onDragging: (dragging: boolean) => void
  onMove: (item: PlannedItem, publishAt: string) => void
}

/** FullCalendar's options for dragging a card, with a mouse or after a long press. */
export function useDrag({ snaps, onDragging, onMove }: DragOptions): CalendarOptions {
  const overPast = useRef(false)
  const phase = useRef<'idle' | 'dragging' | 'cancelled'>('idle')
  const landing = (start: Date): Date => (snaps ? snap(start) : start)

  useEffect(() => {
    function cancelOnEscape({ key }: KeyboardEvent): void {
      if (key !== 'Escape' || phase.current !== 'dragging') return
      phase.current = 'cancelled'
      // FullCalendar has no call that ends a drag, so it is told that the button is up.
      document.dispatchEvent(new MouseEvent('mouseup'))
    }
    document.addEventListener('keydown', cancelOnEscape)
    return () => document.removeEventListener('keydown', cancelOnEscape)
  }, [])

  return {
    // A row of the week is the step of a drag: with taller rows and `snapDuration`, a card lands a step off.
    // FullCalendar reads a bare number here as no time at all.
    slotDuration: { milliseconds: SNAP_MS },
    eventLongPressDelay: LONG_PRESS_MS,
    dragRevertDuration: 200,
    eventAllow({ start }) {
      overPast.current = +landing(start) <= Date.now()
      return !overPast.current
    },
    eventDragStart() {
      overPast.current = false
      phase.current = 'dragging'
      onDragging(true)
    },
    eventDragStop() {
      onDragging(false)
      if (phase.current === 'cancelled') return
      phase.current = 'idle'
      if (overPast.current) toastError('Not moved', new Error('That time has passed. Choose a later one.'))
    },
    eventDrop({ event, revert }) {
      if (phase.current === 'cancelled') revert()
      else if (event.start) onMove(event.extendedProps.tile, landing(event.start).toISOString())
    },
  }
}
