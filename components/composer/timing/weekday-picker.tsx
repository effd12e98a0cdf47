import type { ReactNode } from 'react'
import { nameOfWeekday, WEEKDAYS } from '@/lib/web/weekdays'

export function WeekdayPicker({
  value,
  onChange,
}: {
  value: number[]
  onChange: (days: number[]) => void
}): ReactNode {
  const toggle = (day: number): void =>
    onChange(value.includes(day) ? value.filter((each) => each !== day) : [...value, day].sort())
  return (
    <fieldset aria-label="Days of the week" className="col-span-2 flex min-w-0 gap-1">
      {WEEKDAYS.map((day) => (
        <button
          key={day}
          type="button"
          aria-pressed={value.includes(day)}
          onClick={() => toggle(day)}
          className="h-9 flex-1 rounded-lg bg-subtle font-semibold text-muted text-xs hover:text-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
        >
          <span aria-hidden>{nameOfWeekday(day).slice(0, 2)}</span>
          <span className="sr-only">{nameOfWeekday(day)}</span>
        </button>
      ))}
    </fieldset>
  )
}
