'use client'

import { type ReactNode, useState } from 'react'
import { Field, Input } from '@/components/ui/field'
import { formatTime, formatZone, fromClockTime, type ResolvedClockTime, toClockTime } from '@/lib/web/time'

interface DateTimeFieldProps {
  label?: string
  /** An instant, or null while the field is empty or unfinished. */
  value: string | null
  onChange: (instant: string | null) => void
  error?: string | undefined
  className?: string
}

function explainShift({ instant, shift }: ResolvedClockTime): string | null {
  if (shift === 'skipped')
    return `The clocks go forward and skip that time, so it will be ${formatTime(instant)}.`
  if (shift === 'repeated') return 'The clocks go back and that time happens twice. It will be the first.'
  return null
}

export function DateTimeField({
  label = 'Date and time',
  value,
  onChange,
  ...field
}: DateTimeFieldProps): ReactNode {
  // A skipped time cannot be told from its instant, so what was typed is kept while it still means `value`.
  const [typed, setTyped] = useState('')
  const resolved = fromClockTime(typed)
  const typedIsCurrent = resolved?.instant === value

  function change(clockTime: string): void {
    setTyped(clockTime)
    onChange(fromClockTime(clockTime)?.instant ?? null)
  }

  const hint = (
    <>
      {formatZone(value ?? undefined)}
      <span aria-live="polite" className="block font-medium text-warning">
        {typedIsCurrent && explainShift(resolved)}
      </span>
    </>
  )
  return (
    <Field label={label} hint={hint} {...field}>
      <Input
        type="datetime-local"
        required
        max="2199-12-30T23:59"
        value={typedIsCurrent ? typed : value ? toClockTime(value) : ''}
        onChange={(event) => change(event.target.value)}
      />
    </Field>
  )
}
