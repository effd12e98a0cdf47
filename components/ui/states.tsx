import type { UseQueryResult } from '@tanstack/react-query'
import clsx from 'clsx'
import { CloudOff, type LucideIcon, RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from './button'
import { toneClasses } from './tone'

interface EmptyStateProps {
  icon: LucideIcon
  title: string
  /** What to do about it. */
  description: ReactNode
  action?: ReactNode
  tone?: 'accent' | 'danger'
}

export function EmptyState({
  icon: Icon,
  title,
  description,
  action,
  tone = 'accent',
}: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center rounded-card border border-line-strong/70 border-dashed px-6 py-12 text-center">
      <span className={clsx('mb-4 grid size-12 place-items-center rounded-full', toneClasses[tone])}>
        <Icon className="size-5" />
      </span>
      <p className="font-display font-semibold text-lg">{title}</p>
      <p className="wrap-anywhere mt-1 max-w-sm text-balance text-muted text-sm">{description}</p>
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  )
}

export function ErrorState({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  return (
    <div role="alert">
      <EmptyState
        icon={CloudOff}
        tone="danger"
        title="This could not be loaded"
        description={error.message}
        action={
          <Button icon={RotateCw} onClick={() => onRetry()}>
            Try again
          </Button>
        }
      />
    </div>
  )
}

export function Skeleton({ className = 'h-40' }: { className?: string }): ReactNode {
  return (
    <div
      role="status"
      aria-busy
      className={clsx('rounded-card bg-subtle motion-safe:animate-pulse', className)}
    >
      <span className="sr-only">Loading</span>
    </div>
  )
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch: () => void }
  skeleton?: ReactNode
  children: (data: Data) => ReactNode
}

/** A query's three states. What has loaded stays on screen when a later refresh fails. */
export function Loaded<Data>({ query, skeleton = <Skeleton />, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data)
  if (query.error) return <ErrorState error={query.error} onRetry={query.refetch} />
  return skeleton
}
