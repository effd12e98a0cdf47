import clsx from 'clsx'
import type { ReactNode } from 'react'

const widths = { narrow: 'max-w-3xl', wide: 'max-w-5xl', full: '' }

/** The column that a screen stands in. The banners above it take its width from `data-width`. */
export function Page({
  width = 'narrow',
  children,
}: {
  width?: keyof typeof widths
  children: ReactNode
}): ReactNode {
  return (
    <div data-width={width} className={clsx('mx-auto flex w-full flex-col gap-6', widths[width])}>
      {children}
    </div>
  )
}

interface HeadingProps {
  title: string
  description?: ReactNode
  actions?: ReactNode
}

export function PageHeader({ title, ...rest }: HeadingProps): ReactNode {
  return (
    <HeadingRow {...rest}>
      <h1 className="font-display font-semibold text-[1.75rem]/10 tracking-tight">{title}</h1>
    </HeadingRow>
  )
}

export function Section({ title, children, ...rest }: HeadingProps & { children: ReactNode }): ReactNode {
  return (
    <section className="flex flex-col gap-3">
      <HeadingRow {...rest}>
        <h2 className="font-display font-semibold text-lg">{title}</h2>
      </HeadingRow>
      {children}
    </section>
  )
}

function HeadingRow({
  description,
  actions,
  children,
}: Omit<HeadingProps, 'title'> & { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
      <div className={clsx('wrap-anywhere min-w-0 grow', description && 'basis-64')}>
        {children}
        {description && <p className="mt-0.5 text-muted text-sm">{description}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  )
}
