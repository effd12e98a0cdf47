'use client'

import { Check, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useAccounts } from '@/lib/web/workspace'
import { AccountAvatar } from './account-avatar'

interface AccountPickerProps {
  label?: string
  value: readonly string[]
  onChange: (accountIds: string[]) => void
}

/** A checkbox for each account, named by its handle. */
export function AccountPicker({ label = 'Accounts', value, onChange }: AccountPickerProps): ReactNode {
  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-wrap gap-2">
      {useAccounts().map(({ id, handle, status }) => {
        const checked = value.includes(id)
        return (
          <label
            key={id}
            className="relative flex h-9 max-w-full items-center gap-2 rounded-full border border-line-strong/70 bg-surface pr-3 pl-1.5 font-medium text-muted text-sm outline-accent outline-offset-2 hover:text-ink has-checked:border-accent has-checked:bg-accent-soft has-checked:text-ink has-focus-visible:outline-2"
          >
            <input
              type="checkbox"
              checked={checked}
              onChange={() => onChange(checked ? value.filter((each) => each !== id) : [...value, id])}
              className="absolute inset-0 size-full cursor-pointer appearance-none outline-none"
            />
            <AccountAvatar accountId={id} size="sm" />
            {/* On the avatar, since a chip that grew would push the next one from under the pointer. */}
            {checked && (
              <Check
                strokeWidth={4}
                className="pointer-events-none absolute bottom-0.5 left-5 size-3.5 rounded-full bg-accent p-0.5 text-on-accent ring-2 ring-accent-soft"
              />
            )}
            <span className="truncate">{handle}</span>
            {status === 'needs_reconnect' && (
              <TriangleAlert
                role="img"
                aria-label="needs reconnecting"
                className="size-4 shrink-0 text-warning"
              />
            )}
          </label>
        )
      })}
    </fieldset>
  )
}
