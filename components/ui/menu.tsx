'use client'

import { Menu as BaseMenu } from '@base-ui/react/menu'
import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Link } from './link'

interface MenuProps {
  /** A `Button` or `IconButton`. */
  trigger: ReactElement
  align?: 'start' | 'end'
  children: ReactNode
}

export function Menu({ trigger, align = 'end', children }: MenuProps): ReactNode {
  return (
    <BaseMenu.Root>
      <BaseMenu.Trigger render={trigger} />
      {/* It stands outside the page's landmarks, so it is one itself. */}
      <BaseMenu.Portal render={<section aria-label="Menu" />}>
        <BaseMenu.Positioner align={align} sideOffset={6} collisionPadding={12}>
          <BaseMenu.Popup className="floating max-h-(--available-height) min-w-52 max-w-72 overflow-y-auto p-1.5">
            {children}
          </BaseMenu.Popup>
        </BaseMenu.Positioner>
      </BaseMenu.Portal>
    </BaseMenu.Root>
  )
}

interface MenuItemProps {
  icon?: LucideIcon
  href?: string
  onClick?: () => void
  danger?: boolean
  disabled?: boolean
  children: ReactNode
}

export function MenuItem({ icon: Icon, href, danger, children, ...props }: MenuItemProps): ReactNode {
  return (
    <BaseMenu.Item
      render={href ? <Link href={href} /> : undefined}
      className={clsx(
        'flex h-9 cursor-pointer select-none items-center gap-2.5 rounded-lg px-2.5 font-medium text-sm outline-none data-disabled:cursor-default data-highlighted:bg-subtle data-disabled:opacity-50',
        danger && 'text-danger',
      )}
      {...props}
    >
      <span className={clsx('size-4 shrink-0', !danger && 'text-muted')}>
        {Icon && <Icon className="size-4" />}
      </span>
      <span className="truncate">{children}</span>
    </BaseMenu.Item>
  )
}

export function MenuSeparator(): ReactNode {
  return <BaseMenu.Separator className="-mx-1.5 my-1.5 border-t" />
}
