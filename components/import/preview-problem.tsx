import type { ReactNode } from 'react'
import { Banner } from '@/components/ui/banner'
import { Button } from '@/components/ui/button'
import { dateOrders } from '@/lib/contract/imports'
import { isRefused } from '@/lib/contract/problems'
import { fieldError } from '@/lib/web/api'
import { dateOrderNames } from './reading-options'
import type { Choices } from './use-preview'

interface PreviewProblemProps {
  error: Error
  onChange: (change: Partial<Choices>) => void
  onRetry: () => void
}

/** Why there is no preview, with the way on. */
export function PreviewProblem({ error, onChange, onRetry }: PreviewProblemProps): ReactNode {
  const ambiguity = fieldError(error, 'dateOrder')
  if (ambiguity) {
    const answers = dateOrders.map((dateOrder) => (
      <Button key={dateOrder} size="sm" onClick={() => onChange({ dateOrder })}>
        {dateOrderNames[dateOrder]}
      </Button>
    ))
    return (
      <Banner tone="warning" action={answers}>
        {ambiguity} Which is it?
      </Banner>
    )
  }

  const action = fieldError(error, 'column') ? (
    <Button size="sm" onClick={() => onChange({ column: ['ignore'] })}>
      Choose the columns
    </Button>
  ) : (
    !isRefused(error) && (
      <Button size="sm" onClick={onRetry}>
        Try again
      </Button>
    )
  )
  return (
    <Banner tone="danger" action={action}>
      {(isRefused(error) && error.errors?.[0]?.message) || error.message}
    </Banner>
  )
}
