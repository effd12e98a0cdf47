import type { ReactNode } from 'react'
import { Logo } from '@/components/ui/logo'
import { ErrorState } from '@/components/ui/states'

/** What stands in for the dashboard until it has loaded. */
export function Opening({ error, onRetry }: { error: Error | null; onRetry: () => void }): ReactNode {
  return (
    <main className="grid min-h-dvh place-items-center p-4">
      <h1 className="sr-only">Tidings</h1>
      {error ? (
        <ErrorState error={error} onRetry={onRetry} />
      ) : (
        // The delay spares a quick load the flash of a logo.
        <div role="status" aria-busy className="starting:opacity-0 transition-opacity delay-500 duration-500">
          <Logo />
        </div>
      )}
    </main>
  )
}
