import FullCalendar, {
  type CalendarOptions,
  type CalendarRef,
  type EventDisplayInfo,
  type EventInput,
} from '@fullcalendar/react'
import dayGrid from '@fullcalendar/react/daygrid'
import interaction from '@fullcalendar/react/interaction'
import timeGrid from '@fullcalendar/react/timegrid'
import '@fullcalendar/react/skeleton.css'
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { useCanWrite } from '@/lib/web/workspace'
import { CARD_DURATION, foldDays, foldOverlaps, type Tile } from './fold'
import { gridTheme } from './grid-theme'
import { type Item, isMovable, type PlannedItem } from './items'
import { suggestTime } from './new-post'
import { type Day, dayAfter, dayOf, type Layout, NARROW_WEEK_DAYS, startOf } from './period'
import { shortTime, TileContent } from './tile'
import { snap, useDrag } from './use-drag'

const LINES_PER_DAY = 4
const CARD_HEIGHT = 40

const fixedOptions: CalendarOptions = {
  ...gridTheme,
  plugins: [dayGrid, timeGrid, interaction],
  headerToolbar: false,
  fixedWeekCount: false,
  allDaySlot: false,
  nowIndicator: true,
  scrollTimeReset: false,
  navLinks: true,
  navLinkHint: 'Open $0',
  // Given options in place of a function, FullCalendar would build a formatter for each row on every turn.
  slotHeaderFormat: ({ date }) => shortTime(new Date(2001, 0, 1, date.hour).toISOString()),
  slotHeaderInterval: '01:00',
  slotMinHeight: CARD_HEIGHT / 2,
  slotEventOverlap: false,
  eventMinHeight: CARD_HEIGHT,
  eventDisplay: 'block',
  eventOrder: 'position',
  eventOrderStrict: true,
  // Cards write their own times, and FullCalendar's would be the dearest part of a week.
  displayEventTime: false,
  eventContent: ({ event: { start, extendedProps }, isMirror }: EventDisplayInfo) => {
    // In the week, the card in the hand shows the time that it would get.
    const tile: Tile = extendedProps.tile
    return <TileContent tile={isMirror && start ? { ...tile, at: snap(start).toISOString() } : tile} />
  },
  // The label, "June 12, 2028", would not hold the visible "Mon 12" that a user of voice control says.
  dayHeaderDidMount: ({ el }) => el.querySelector('[role=link]')?.removeAttribute('aria-label'),
}

const monthOptions: CalendarOptions = { initialView: 'dayGridMonth', height: 'auto' }
const weekOptions: CalendarOptions = { initialView: 'timeGridWeek', height: 'max(26rem, 100dvh - 13rem)' }
const narrowWeekOptions: CalendarOptions = {
  initialView: 'timeGrid',
  duration: { days: NARROW_WEEK_DAYS },
  height: 'max(22rem, 100dvh - 21rem)',
}

/** The working day, or for today the hours around now. */
function firstHourShown(day: Day): number {
  const now = new Date()
  return day === dayOf(now) ? Math.max(now.getHours() - 2, 0) : 8
}

function toEvent(tile: Tile, position: number, canWrite: boolean): EventInput {
  const start = new Date(tile.at)
  // A late card must not spill into the next day.
  const end = new Date(Math.min(+start + CARD_DURATION, +startOf(dayAfter(dayOf(start), 1))))
  const startEditable = canWrite && tile.kind !== 'fold' && isMovable(tile)
  return { id: tile.key, start, end, startEditable, extendedProps: { tile, position } }
}

interface GridProps {
  day: Day
  /** Read once: give each layout a grid of its own. */
  layout: Layout
  items: Item[]
  onOpenItem: (item: Item) => void
  onOpenDay: (day: Day) => void
  onCompose: (at: string) => void
  onMove: (item: PlannedItem, publishAt: string) => void
}

/** The month or the week. */
export function Grid({ day, layout, items, onOpenItem, onOpenDay, onCompose, onMove }: GridProps): ReactNode {
  const { view, narrow, firstWeekday } = layout
  const isWeek = view === 'week'
  const canWrite = useCanWrite()
  const calendar = useRef<CalendarRef>(null)
  const [opening] = useState({ initialDate: day, scrollTime: { hours: firstHourShown(day) } })
  useLayoutEffect(() => calendar.current?.getApi().gotoDate(day), [day])
  // New data waits for the drop. It would take the card from under the pointer, and given any new option
  // FullCalendar takes the drop for one from another calendar.
  const [gridAtDragStart, setGridAtDragStart] = useState<ReactNode>()
  const events = useMemo(() => {
    const tiles = isWeek ? foldOverlaps(items) : foldDays(items, narrow ? 0 : LINES_PER_DAY)
    return tiles.map((tile, position) => toEvent(tile, position, canWrite))
  }, [items, isWeek, narrow, canWrite])
  const drag = useDrag({
    snaps: isWeek,
    onDragging: (dragging) => setGridAtDragStart(dragging ? grid : undefined),
    onMove,
  })

  function pressCell(start: Date): void {
    const pressed = dayOf(start)
    const at = isWeek ? start.toISOString() : suggestTime(pressed)
    // A phone's month shows only a count, so there the whole cell opens its day.
    if (!isWeek && narrow && items.some((item) => dayOf(item.at) === pressed)) onOpenDay(pressed)
    else if (at && Date.parse(at) > Date.now()) onCompose(at)
  }

  const grid: ReactNode = (
    <FullCalendar
      {...fixedOptions}
      {...(isWeek ? (narrow ? narrowWeekOptions : weekOptions) : monthOptions)}
      {...drag}
      {...opening}
      ref={calendar}
      locale={navigator.language}
      firstDay={firstWeekday}
      events={events}
      dateClick={({ date }) => pressCell(date)}
      navLinkDayClick={(date) => onOpenDay(dayOf(date))}
      eventClick={({ event }) => {
        const tile: Tile = event.extendedProps.tile
        if (tile.kind === 'fold') onOpenDay(dayOf(tile.at))
        else onOpenItem(tile)
      }}
    />
  )
  return gridAtDragStart ?? grid
}
