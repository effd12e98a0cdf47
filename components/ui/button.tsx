import clsx from 'clsx'
import { Download, LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { Link } from './link'

const variants = {
  primary: 'bg-accent text-on-accent shadow-card hover:bg-accent-hover',
  secondary: 'border border-line-strong/70 bg-surface text-ink shadow-card hover:bg-subtle',
  ghost: 'text-muted hover:bg-subtle hover:text-ink aria-pressed:bg-accent-soft aria-pressed:text-accent',
  danger: 'bg-danger text-on-accent shadow-card hover:bg-danger/90',
}

interface Look {
  variant?: keyof typeof variants
  size?: 'sm' | 'md'
  icon?: LucideIcon
}

const shape =
  'inline-flex shrink-0 select-none items-center justify-center whitespace-nowrap rounded-control font-semibold text-sm disabled:pointer-events-none disabled:opacity-50'

export function buttonClasses({ variant = 'secondary', size = 'md' }: Look = {}): string {
  return clsx(shape, variants[variant], size === 'sm' ? 'h-8 gap-1.5 px-3' : 'h-10 gap-2 px-4')
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows a spinner and ignores presses. Unlike `disabled`, it leaves the keyboard's focus where it is. */
  loading?: boolean
}

export function Button({
  variant,
  size,
  icon,
  loading = false,
  className,
  children,
  onClick,
  ...props
}: ButtonProps): ReactNode {
  const Icon = loading ? LoaderCircle : icon
  return (
    <button
      type="button"
      aria-disabled={loading || undefined}
      onClick={loading ? (event) => event.preventDefault() : onClick}
      className={clsx(buttonClasses({ variant, size }), className)}
      {...props}
    >
      {Icon && <Icon className={clsx('size-4 shrink-0', loading && 'animate-spin')} />}
      {children}
    </button>
  )
}

export function ButtonLink({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...props
}: Look & ComponentProps<typeof Link>): ReactNode {
  return (
    <Link className={clsx(buttonClasses({ variant, size }), className)} {...props}>
      {Icon && <Icon className="size-4 shrink-0" />}
      {children}
    </Link>
  )
}

interface IconButtonProps extends Look, Omit<ComponentProps<'button'>, 'children'> {
  icon: LucideIcon
  label: string
}

export function IconButton({
  variant = 'ghost',
  size = 'md',
  icon: Icon,
  label,
  className,
  ...props
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(shape, variants[variant], size === 'sm' ? 'size-8' : 'size-10', className)}
      {...props}
    >
      <Icon className={size === 'sm' ? 'size-4' : 'size-[1.125rem]'} />
    </button>
  )
}

/** A plain link, since the router would try to show the file as a page. */
export function DownloadLink({ href }: { href: string }): ReactNode {
  return (
    <a href={href} download className={buttonClasses()}>
      <Download className="size-4" />
      Export CSV
    </a>
  )
}
