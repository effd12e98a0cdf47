'use client'

import { BookOpen, LogOut, SquarePen, UserRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { PauseSwitch } from '@/components/pause/pause-controls'
import { Avatar } from '@/components/ui/avatar'
import { ButtonLink } from '@/components/ui/button'
import { Link } from '@/components/ui/link'
import { Logo } from '@/components/ui/logo'
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu'
import { signOutOfTidings } from '@/lib/web/sign-in'
import { useCanWrite, useWorkspace } from '@/lib/web/workspace'
import { type Destination, destinations, useAriaCurrent } from './destinations'
import { ProjectSwitcher } from './project-switcher'

export function Sidebar(): ReactNode {
  const { email } = useWorkspace().session.user
  const canWrite = useCanWrite()
  return (
    <header className="fixed inset-y-0 left-0 flex w-60 flex-col gap-4 overflow-y-auto border-r px-3 pt-8 pb-3 max-lg:hidden">
      <div className="flex h-10 shrink-0 px-2">
        <Logo />
      </div>
      <ProjectSwitcher />
      {canWrite && (
        <ButtonLink href="/compose" variant="primary" icon={SquarePen}>
          New post
        </ButtonLink>
      )}
      <nav aria-label="Main" className="flex flex-1 flex-col gap-0.5">
        {Object.values(destinations).map((destination) => (
          <SidebarLink key={destination.href} {...destination} />
        ))}
      </nav>
      {canWrite && <PauseSwitch />}
      <Menu
        align="start"
        trigger={
          <button
            type="button"
            className="flex h-11 shrink-0 items-center gap-2.5 rounded-control px-2.5 text-sm hover:bg-subtle"
          >
            <Avatar name={email} size="sm" />
            <span className="truncate text-muted">{email}</span>
          </button>
        }
      >
        <UserMenuItems />
      </Menu>
    </header>
  )
}

export function UserMenuItems(): ReactNode {
  return (
    <>
      <MenuItem icon={UserRound} href="/settings/profile">
        Profile
      </MenuItem>
      <MenuItem icon={BookOpen} href="/reference">
        API reference
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={LogOut} onClick={signOutOfTidings}>
        Sign out
      </MenuItem>
    </>
  )
}

function SidebarLink({ label, icon: Icon, ...place }: Destination): ReactNode {
  return (
    <Link
      href={place.href}
      aria-current={useAriaCurrent(place)}
      className="flex h-10 items-center gap-3 rounded-control px-3 font-semibold text-muted text-sm hover:bg-subtle hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent"
    >
      <Icon className="size-[1.125rem]" />
      {label}
    </Link>
  )
}
