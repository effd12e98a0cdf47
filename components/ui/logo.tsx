import type { ReactNode } from 'react'

export function LogoMark(): ReactNode {
  return <span className="size-8 shrink-0 bg-[url(/icon.svg)] bg-contain" />
}

export function Logo(): ReactNode {
  return (
    <span className="inline-flex items-center gap-2.5 font-display font-semibold text-[1.375rem] tracking-tight">
      <LogoMark />
      Tidings
    </span>
  )
}
