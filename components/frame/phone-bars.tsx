'use client'

import { Ellipsis, SquarePen } from 'lucide-react'
import type { ReactNode } from 'react'
import { PauseButton } from '@/components/pause/pause-controls'
import { Link } from '@/components/ui/link'
import { LogoMark } from '@/components/ui/logo'
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu'
import { useCanWrite } from '@/lib/web/workspace'
import { type Destination, destinations, useAriaCurrent } from './destinations'
import { ProjectSwitcher } from './project-switcher'
import { UserMenuItems } from './sidebar'

const tab =
  'flex h-15 flex-1 flex-col items-center justify-center gap-1 font-semibold text-muted text-xs -outline-offset-2 aria-[current]:text-accent'

export function TopBar(): ReactNode {
  return (
    <header className="flex h-14 items-center gap-3 border-b px-4 sm:px-6 lg:hidden">
      <LogoMark />
      <div className="mr-auto flex min-w-0 flex-col">
        <ProjectSwitcher />
      </div>
      {useCanWrite() && <PauseButton />}
    </header>
  )
}

export function BottomBar(): ReactNode {
  const isInMore = useAriaCurrent({
    href: destinations.series.href,
    covers: [destinations.import.href, ...destinations.settings.covers],
  })
  return (
    <nav
      aria-label="Main"
      className="fixed inset-x-0 bottom-0 flex border-t bg-surface pb-[env(safe-area-inset-bottom)] lg:hidden"
    >
      <Tab {...destinations.queue} />
      <Tab {...destinations.calendar} />
      {useCanWrite() && (
        <Link href="/compose" aria-label="New post" className={tab}>
          <span className="grid h-10 w-13 place-items-center rounded-xl bg-accent text-on-accent">
            <SquarePen className="size-5" />
          </span>
        </Link>
      )}
      <Tab {...destinations.drafts} />
      <Menu
        trigger={
          <button type="button" aria-current={isInMore && true} className={tab}>
            <Ellipsis className="size-5" />
            More
          </button>
        }
      >
        {[destinations.series, destinations.import, destinations.settings].map(({ href, icon, label }) => (
          <MenuItem key={href} href={href} icon={icon}>
            {label}
          </MenuItem>
        ))}
        <MenuSeparator />
        <UserMenuItems />
      </Menu>
    </nav>
  )
}

function Tab({ label, icon: Icon, ...place }: Destination): ReactNode {
  return (
    <Link href={place.href} aria-current={useAriaCurrent(place)} className={tab}>
      <Icon className="size-5" />
      {label}
    </Link>
  )
}
