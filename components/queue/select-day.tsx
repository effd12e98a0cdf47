import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'

interface SelectDayProps {
  date: string
  /** The day's posts that can be selected. */
  ids: string[]
  selectedIds: ReadonlySet<string>
  onChange: (selectedIds: ReadonlySet<string>) => void
}

export function SelectDay({ date, ids, selectedIds, onChange }: SelectDayProps): ReactNode {
  if (ids.length < 2) return null
  const day = new Set(ids)
  const isSelected = day.isSubsetOf(selectedIds)
  return (
    <Button
      size="sm"
      variant="ghost"
      aria-label={`Select day, ${date}`}
      aria-pressed={isSelected}
      onClick={() => onChange(isSelected ? selectedIds.difference(day) : selectedIds.union(day))}
    >
      Select day
    </Button>
  )
}
