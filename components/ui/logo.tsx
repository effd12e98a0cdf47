import type { ReactNode } from 'react'

export function Logo(): ReactNode {
  return (
    <span className="inline-flex items-center gap-2.5 font-display font-semibold text-[1.375rem] tracking-tight">
      <span className="size-8 bg-[url(/icon.svg)] bg-contain" />
      Tidings
    </span>
  )
}
