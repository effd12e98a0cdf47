import type { ReactNode } from 'react'

const NAMES = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']

/** 1 is Monday and 7 is Sunday, as in the API. */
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
      {NAMES.map((name, index) => (
        <button
          key={name}
          type="button"
          aria-pressed={value.includes(index + 1)}
          onClick={() => toggle(index + 1)}
          className="h-9 flex-1 rounded-lg bg-subtle font-semibold text-muted text-xs hover:text-ink aria-pressed:bg-accent aria-pressed:text-on-accent"
        >
          <span aria-hidden>{name.slice(0, 2)}</span>
          <span className="sr-only">{name}</span>
        </button>
      ))}
    </fieldset>
  )
}
