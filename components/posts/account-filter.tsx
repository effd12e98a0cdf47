'use client'

import type { ReactNode } from 'react'
import { Select } from '@/components/ui/field'
import { useAccounts } from '@/lib/web/workspace'

interface AccountFilterProps {
  /** An account's id, or empty for all of them. */
  value: string
  onChange: (accountId: string) => void
  className?: string
}

export function AccountFilter({ onChange, ...select }: AccountFilterProps): ReactNode {
  const accounts = useAccounts()
  if (accounts.length < 2) return null
  return (
    <Select aria-label="Account" onChange={(event) => onChange(event.target.value)} {...select}>
      <option value="">All accounts</option>
      {accounts.map(({ id, handle }) => (
        <option key={id} value={id}>
          @{handle}
        </option>
      ))}
    </Select>
  )
}
