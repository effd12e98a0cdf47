import type { CalendarOptions } from '@fullcalendar/react'
import { useRef } from 'react'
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
  const landing = (start: Date): Date => (snaps ? snap(start) : start)

  return {
    // A row of the week is the step of a drag. FullCalendar reads a bare number here as no time at all.
    slotDuration: { milliseconds: SNAP_MS },
    eventLongPressDelay: LONG_PRESS_MS,
    dragRevertDuration: 200,
    eventAllow({ start }) {
      overPast.current = +landing(start) <= Date.now()
      return !overPast.current
    },
    eventDragStart() {
      overPast.current = false
      onDragging(true)
    },
    eventDragStop() {
      onDragging(false)
      if (overPast.current) toastError('Not moved', new Error('That time has passed. Choose a later one.'))
    },
    eventDrop({ event }) {
      if (event.start) onMove(event.extendedProps.tile, landing(event.start).toISOString())
    },
  }
}
