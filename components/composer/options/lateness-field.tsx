import type { ReactNode } from 'react'
import { Field, Select } from '@/components/ui/field'
import { formatDuration, SECOND_MS } from '@/lib/web/time'
import { useProject } from '@/lib/web/workspace'

const CHOICES_IN_MINUTES = [5, 15, 60, 6 * 60, 24 * 60, 7 * 24 * 60]

export function formatLateness(seconds: number): string {
  return formatDuration(seconds * SECOND_MS)
}

interface LatenessFieldProps {
  value: number | undefined
  onChange: (seconds: number | undefined) => void
}

export function LatenessField({ value, onChange }: LatenessFieldProps): ReactNode {
  const { maxDelaySeconds } = useProject()
  const choices = new Set([...CHOICES_IN_MINUTES.map((minutes) => minutes * 60), ...(value ? [value] : [])])
  return (
    <Field label="Lateness limit" hint="If an outage holds it up for longer than this, it is not published.">
      <Select value={value ?? ''} onChange={(event) => onChange(Number(event.target.value) || undefined)}>
        <option value="">As the project: {formatLateness(maxDelaySeconds)}</option>
        {[...choices]
          .sort((left, right) => left - right)
          .map((seconds) => (
            <option key={seconds} value={seconds}>
              {formatLateness(seconds)}
            </option>
          ))}
      </Select>
    </Field>
  )
}
