import type { ReactNode } from 'react'
import { formatLateness, LatenessOptions } from '@/components/posts/lateness'
import { Field, Select } from '@/components/ui/field'
import { useProject } from '@/lib/web/workspace'

interface LatenessFieldProps {
  value: number | undefined
  onChange: (seconds: number | undefined) => void
}

export function LatenessField({ value, onChange }: LatenessFieldProps): ReactNode {
  const { maxDelaySeconds } = useProject()
  return (
    <Field label="Lateness limit" hint="If an outage holds it up for longer than this, it is not published.">
      <Select value={value ?? ''} onChange={(event) => onChange(Number(event.target.value) || undefined)}>
        <option value="">As the project: {formatLateness(maxDelaySeconds)}</option>
        <LatenessOptions including={value} />
      </Select>
    </Field>
  )
}
