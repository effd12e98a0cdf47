import { type ReactNode, useMemo } from 'react'
import { Field, Select } from '@/components/ui/field'
import { nameOfZone } from '@/lib/web/time'

interface TimeZoneFieldProps {
  value: string
  onChange: (timeZone: string) => void
  hint?: string
  disabled?: boolean
}

export function TimeZoneField({ value, onChange, hint, disabled }: TimeZoneFieldProps): ReactNode {
  // The browser lists one name for each zone, and `value` may be another of its names.
  const zones = useMemo(
    () =>
      [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', value])].sort((a, b) =>
        nameOfZone(a).localeCompare(nameOfZone(b)),
      ),
    [value],
  )
  return (
    <Field label="Time zone" hint={hint}>
      <Select value={value} disabled={disabled} onChange={({ target }) => onChange(target.value)}>
        {zones.map((zone) => (
          <option key={zone} value={zone}>
            {nameOfZone(zone)}
          </option>
        ))}
      </Select>
    </Field>
  )
}
