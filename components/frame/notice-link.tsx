import { usePathname, useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'

/** A banner's way to its cause. It is left out on the screen that it leads to. */
export function NoticeLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const pathname = usePathname()
  const query = useSearchParams()
  if (href === (query.size > 0 ? `${pathname}?${query}` : pathname)) return null
  return (
    <ButtonLink href={href} size="sm">
      {children}
    </ButtonLink>
  )
}
