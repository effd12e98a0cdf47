import clsx from 'clsx'
import type { ComponentProps, ReactNode } from 'react'

/** It has no padding of its own, so that a list or a table can reach its edges. */
export function Card({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx('rounded-card border bg-surface shadow-card', className)} {...props} />
}

/** A card of rows, each an `<li>`. */
export function CardList({ children }: { children: ReactNode }): ReactNode {
  return (
    <Card>
      <ul className="divide-y">{children}</ul>
    </Card>
  )
}
