import type { ReactNode } from 'react'
import { TimeZoneField } from '@/components/posts/time-zone-field'
import { Field, Input, Select } from '@/components/ui/field'
import type { Recurrence } from '@/lib/contract/series'
import { addDays, toClockTime } from '@/lib/web/time'
import { weekdayOf } from '@/lib/web/weekdays'
import { RecurrencePreview } from './recurrence-preview'
import { WeekdayPicker } from './weekday-picker'

const units = { daily: 'Days', weekly: 'Weeks', monthly: 'Months' }
const STARTING_RULE = 'FREQ=MONTHLY;BYDAY=1MO'
const STARTING_COUNT = 10
const STARTING_DAYS = 90

interface RecurrenceFieldsProps {
  value: Recurrence
  onChange: (recurrence: Recurrence) => void
}

export function RecurrenceFields({ value, onChange }: RecurrenceFieldsProps): ReactNode {
  const { start, timeZone, frequency, interval = 1, weekdays, rrule, until, count } = value
  const set = (change: Partial<Recurrence>): void => onChange({ ...value, ...change })

  function setPattern(pattern: string): void {
    const rule = pattern === 'rrule' ? { rrule: STARTING_RULE } : { frequency: pattern as typeof frequency }
    onChange({ start, timeZone, until, count, ...rule })
  }

  function setEnd(end: string): void {
    const lastDay = toClockTime(addDays(start || Date.now(), STARTING_DAYS)).slice(0, 10)
    set({ until: end === 'until' ? lastDay : undefined, count: end === 'count' ? STARTING_COUNT : undefined })
  }

  return (
    <div className="grid grid-cols-2 gap-3">
      <Field label="Starts" className="col-span-2">
        <Input
          type="datetime-local"
          required
          max="2199-12-30T23:59"
          value={start}
          onChange={(event) => set({ start: event.target.value })}
        />
      </Field>
      <div className="col-span-2">
        <TimeZoneField value={timeZone} onChange={(to) => set({ timeZone: to })} />
      </div>
      <Field label="Repeats" className={frequency ? undefined : 'col-span-2'}>
        <Select value={frequency ?? 'rrule'} onChange={(event) => setPattern(event.target.value)}>
          <option value="daily">Daily</option>
          <option value="weekly">Weekly</option>
          <option value="monthly">Monthly</option>
          <option value="rrule">By a rule</option>
        </Select>
      </Field>
      {frequency ? (
        <Field label={`${units[frequency]} apart`}>
          <Input
            type="number"
            required
            min={1}
            value={interval || ''}
            onChange={(event) => set({ interval: Number(event.target.value) })}
          />
        </Field>
      ) : (
        <Field label="iCalendar RRULE" className="col-span-2">
          <Input
            required
            spellCheck={false}
            value={rrule ?? ''}
            onChange={(event) => set({ rrule: event.target.value })}
          />
        </Field>
      )}
      {frequency === 'weekly' && (
        <WeekdayPicker
          value={weekdays ?? [weekdayOf(new Date(start))]}
          onChange={(days) => set({ weekdays: days.length > 0 ? days : undefined })}
        />
      )}
      <Field label="Ends" className={count === undefined ? 'col-span-2' : undefined}>
        <Select
          value={until !== undefined ? 'until' : count !== undefined ? 'count' : 'never'}
          onChange={(event) => setEnd(event.target.value)}
        >
          <option value="never">Never</option>
          <option value="until">On a day</option>
          <option value="count">After</option>
        </Select>
      </Field>
      {count !== undefined && (
        <Field label="Posts in all">
          <Input
            type="number"
            required
            min={1}
            value={count || ''}
            onChange={(event) => set({ count: Number(event.target.value) })}
          />
        </Field>
      )}
      {until !== undefined && (
        <Field label="Last day" className="col-span-2">
          <Input
            type="date"
            required
            value={until}
            onChange={(event) => set({ until: event.target.value })}
          />
        </Field>
      )}
      <RecurrencePreview recurrence={value} />
    </div>
  )
}
