import type { ReactNode } from 'react'
import { Checkbox } from '@/components/ui/choice'

interface CheckboxListProps<Value extends string> {
  names: Record<Value, string>
  value: Value[]
  onChange: (value: Value[]) => void
}

export function CheckboxList<Value extends string>({
  names,
  value,
  onChange,
}: CheckboxListProps<Value>): ReactNode {
  const all = Object.keys(names) as Value[]
  return all.map((item) => (
    <Checkbox
      key={item}
      label={names[item]}
      checked={value.includes(item)}
      onChange={(checked) => onChange(all.filter((each) => (each === item ? checked : value.includes(each))))}
    />
  ))
}
