'use client'

import type { ReactNode, SubmitEvent } from 'react'
import { Problem } from '@/lib/client'
import { Banner } from './banner'

interface FormProps {
  onSubmit: () => void
  /** Why the last submit failed. */
  error: Error | null
  /** The API paths whose errors stand beside their fields, and so need no banner. */
  fields?: readonly string[]
  children: ReactNode
}

export function Form({ onSubmit, error, fields = [], children }: FormProps): ReactNode {
  const shownByFields = error instanceof Problem && error.errors?.every(({ path }) => fields.includes(path))

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    // React would pass it on to a form around this one's dialog.
    event.stopPropagation()
    onSubmit()
  }

  return (
    <form method="post" onSubmit={submit} className="flex flex-col gap-4">
      {error && !shownByFields && <Banner tone="danger">{error.message}</Banner>}
      {children}
    </form>
  )
}
