import type { ReactNode } from 'react'
import { Logo } from '@/components/ui/logo'

const WAVE = `M-120 0${'q30-22 60 0t60 0'.repeat(14)}V200H-120z`

/** The page around whatever is shown outside the dashboard. */
export function AuthFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col">
      <main className="mx-auto flex w-full max-w-md flex-1 flex-col items-center gap-7 px-4 pt-[10dvh]">
        <Logo />
        {children}
      </main>
      <svg
        aria-hidden
        viewBox="0 0 1440 180"
        preserveAspectRatio="xMidYMid slice"
        className="mt-6 h-36 w-full lg:h-auto"
      >
        <circle cx="840" cy="78" r="54" className="fill-sun" />
        <path d={WAVE} transform="translate(0 90)" className="fill-accent-soft" />
        <path d={WAVE} transform="translate(45 122)" className="fill-accent/20" />
        <path d={WAVE} transform="translate(90 154)" className="fill-accent/30" />
      </svg>
    </div>
  )
}
