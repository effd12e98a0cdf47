import clsx from 'clsx'
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { toneClasses } from './tone'

const icons = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert }

interface BannerProps {
  tone: keyof typeof icons
  icon?: LucideIcon
  action?: ReactNode
  children: ReactNode
}

export function Banner({ tone, icon: Icon = icons[tone], action, children }: BannerProps): ReactNode {
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx('flex items-start gap-2.5 rounded-xl py-2 pr-2 pl-3.5 text-sm', toneClasses[tone])}
    >
      <Icon className="mt-2 size-4 shrink-0" />
      <div className="flex min-w-0 flex-1 flex-wrap items-start gap-x-3">
        <div className="wrap-anywhere min-w-0 flex-1 basis-40 py-1.5 text-ink">{children}</div>
        {action && <div className="flex flex-wrap gap-2 empty:hidden">{action}</div>}
      </div>
    </div>
  )
}
