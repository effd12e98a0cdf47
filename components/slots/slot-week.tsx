import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { CardList } from '@/components/ui/card'
import { formatClock } from '@/lib/web/time'
import { nameOfWeekday, WEEKDAYS } from '@/lib/web/weekdays'
import type { WeeklySlot } from './weekly-slots'

interface SlotWeekProps {
  slots: WeeklySlot[]
  /** Absent for someone who may only look. */
  onRemove: ((slot: WeeklySlot) => void) | undefined
}

export function SlotWeek({ slots, onRemove }: SlotWeekProps): ReactNode {
  const byDay = Map.groupBy(slots, ({ weekday }) => weekday)
  return (
    <CardList>
      {WEEKDAYS.map((weekday) => (
        <li key={weekday} className="flex items-start gap-3 px-4 py-2.5 text-sm/7">
          <span className="w-20 shrink-0 font-semibold sm:w-28">{nameOfWeekday(weekday)}</span>
          <div className="flex flex-wrap gap-1.5">
            {byDay.get(weekday)?.map((slot) => (
              <span
                key={slot.time}
                className="flex items-center rounded-full bg-accent-soft px-2.5 font-semibold text-accent tabular-nums has-[button]:pr-0.5"
              >
                {formatClock(slot.time)}
                {onRemove && (
                  <button
                    type="button"
                    aria-label={`Remove ${nameOfWeekday(weekday)} ${formatClock(slot.time)}`}
                    onClick={() => onRemove(slot)}
                    className="grid size-6 place-items-center rounded-full hover:bg-accent/15"
                  >
                    <X className="size-3.5" />
                  </button>
                )}
              </span>
            )) ?? <span className="text-muted">No slots</span>}
          </div>
        </li>
      ))}
    </CardList>
  )
}
