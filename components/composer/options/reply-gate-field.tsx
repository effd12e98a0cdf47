import type { ReactNode } from 'react'
import { Segmented } from '@/components/ui/segmented'
import type { ContentInput } from '@/lib/contract/content'
import { CheckboxList } from './checkbox-list'

type ReplyGate = ContentInput['replyGate']

const audiences = [
  { value: 'everybody', label: 'Everybody' },
  { value: 'some', label: 'Some' },
  { value: 'nobody', label: 'Nobody' },
] as const

const gates: Record<(typeof audiences)[number]['value'], ReplyGate> = {
  everybody: undefined,
  some: ['mentioned'],
  nobody: [],
}

const groupNames = {
  mentioned: 'People you mention',
  following: 'People you follow',
  followers: 'Your followers',
}

export function audienceOf(gate: ReplyGate): keyof typeof gates {
  if (!gate) return 'everybody'
  return gate.length > 0 ? 'some' : 'nobody'
}

export function ReplyGateField({
  value,
  onChange,
}: {
  value: ReplyGate
  onChange: (gate: ReplyGate) => void
}): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <p aria-hidden className="font-semibold text-sm">
        Who can reply
      </p>
      <Segmented
        label="Who can reply"
        options={audiences}
        value={audienceOf(value)}
        onChange={(audience) => onChange(gates[audience])}
      />
      {value && value.length > 0 && <CheckboxList names={groupNames} value={value} onChange={onChange} />}
    </div>
  )
}
