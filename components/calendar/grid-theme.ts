import type { CalendarOptions } from '@fullcalendar/react'
import clsx from 'clsx'

const dayNumber = 'grid h-6 min-w-6 place-items-center rounded-full px-1.5 font-semibold text-xs'
const today = 'bg-accent text-on-accent'

function dayClass({ isPast, isToday }: { isPast: boolean; isToday: boolean }): string {
  return clsx('border', isPast && !isToday && 'bg-canvas/70')
}

/** FullCalendar brings only its layout. Its own themes fail contrast checks, and would not match ours. */
export const gridTheme: CalendarOptions = {
  className: 'overflow-hidden rounded-card border bg-surface shadow-card',
  tableHeaderClass: 'bg-surface',
  dayHeaderAlign: 'center',
  dayHeaderClass: 'justify-center',
  dayHeaderDividerClass: 'border-b',
  dayRowClass: 'border',
  dayCellClass: (day) => clsx(dayClass(day), 'min-h-18 sm:min-h-28'),
  dayCellTopClass: 'flex justify-center py-0.5',
  dayCellTopInnerClass: ({ isToday, isOther }) =>
    clsx(dayNumber, isToday ? today : ['hover:bg-subtle', isOther && 'font-normal! text-muted']),
  dayLaneClass: dayClass,
  dayLaneInnerClass: 'mx-0.5',
  slotLaneClass: ({ isMinor }) => clsx('border', isMinor && 'border-transparent'),
  slotHeaderClass: 'justify-end',
  slotHeaderInnerClass: 'px-2 pt-0.5 text-muted text-xs',
  slotHeaderDividerClass: 'border-r',
  nowIndicatorLineClass: 'border-sun border-t-2',
  nowIndicatorDotClass: '-m-1.25 size-2.5 rounded-full bg-sun',
  eventClass: ({ isMirror, isDragging, isSelected }) =>
    clsx('rounded-md -outline-offset-1', (isMirror || isDragging || isSelected) && 'shadow-float'),
  rowEventClass: 'mx-1 mb-0.5',
  rowEventInnerClass: 'min-w-0 grow',
  columnEventClass: 'mr-px mb-px',
  columnEventInnerClass: 'h-full min-w-0 grow',
  highlightClass: 'bg-accent/15',
  views: {
    dayGrid: { dayHeaderInnerClass: 'py-2 font-semibold text-muted text-xs' },
    timeGrid: {
      dayHeaderInnerClass: ({ isToday }) =>
        clsx(dayNumber, 'my-1.5 px-2.5', isToday ? today : 'hover:bg-subtle'),
    },
  },
}
