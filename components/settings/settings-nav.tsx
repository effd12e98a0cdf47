'use client'

import clsx from 'clsx'
import type { ReactNode } from 'react'
import { useAriaCurrent } from '@/components/frame/destinations'
import { Link } from '@/components/ui/link'
import { useIsOwner } from '@/lib/web/workspace'

const pages = [
  { href: '/settings/accounts', label: 'Accounts' },
  { href: '/settings/slots', label: 'Slots' },
  { href: '/settings/keys', label: 'API keys', forOwners: true },
  { href: '/settings/webhooks', label: 'Webhooks', forOwners: true },
  { href: '/settings/members', label: 'Members' },
  { href: '/settings/usage', label: 'Usage' },
  { href: '/settings/project', label: 'Project' },
  { href: '/settings/profile', label: 'Profile' },
]

export function SettingsNav(): ReactNode {
  const isOwner = useIsOwner()
  return (
    <nav
      aria-label="Settings"
      className={clsx(
        '-mt-2 grid gap-1 border-b max-sm:pb-3 sm:flex sm:gap-x-6',
        isOwner ? 'grid-cols-4' : 'grid-cols-3',
      )}
    >
      {pages.map(
        ({ forOwners, ...page }) => (isOwner || !forOwners) && <SettingsLink key={page.href} {...page} />,
      )}
    </nav>
  )
}

function SettingsLink({ href, label }: { href: string; label: string }): ReactNode {
  return (
    <Link
      href={href}
      aria-current={useAriaCurrent({ href })}
      className="whitespace-nowrap border-transparent py-2 max-sm:rounded-control max-sm:aria-[current]:bg-accent-soft sm:-mb-px sm:border-b-2 sm:py-2.5 text-center font-semibold text-muted text-sm hover:text-ink aria-[current]:border-accent aria-[current]:text-accent"
    >
      {label}
    </Link>
  )
}
