import type { ReactNode } from 'react'
import { Avatar } from '@/components/ui/avatar'
import type { Suggestion } from './use-handle-suggestions'

interface HandleListProps {
  id: string
  suggestions: Suggestion[]
  active: number
  onChoose: (handle: string) => void
}

export function HandleList({ id, suggestions, active, onChoose }: HandleListProps): ReactNode {
  return (
    <div
      id={id}
      role="listbox"
      aria-label="Suggested accounts"
      className="floating visible mt-1 w-72 max-w-full p-1.5"
    >
      {suggestions.map(({ handle, displayName }, index) => (
        <div
          key={handle}
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          onMouseDown={(event) => {
            event.preventDefault()
            onChoose(handle)
          }}
          className="flex h-9 cursor-pointer items-center gap-2 rounded-lg px-2 text-sm hover:bg-subtle aria-selected:bg-accent-soft"
        >
          <Avatar name={handle} size="sm" />
          <span className="truncate font-semibold">@{handle}</span>
          <span className="min-w-0 flex-1 truncate text-muted">{displayName}</span>
        </div>
      ))}
    </div>
  )
}
