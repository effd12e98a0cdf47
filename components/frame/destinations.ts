import {
  CalendarDays,
  FileSpreadsheet,
  FileText,
  ListOrdered,
  type LucideIcon,
  Repeat,
  Settings,
} from 'lucide-react'
import { usePathname } from 'next/navigation'

export interface Destination {
  href: string
  label: string
  icon: LucideIcon
  /** The beginnings of the paths that count as being here, besides `href`. */
  covers?: string[]
}

export const destinations = {
  queue: { href: '/queue', label: 'Queue', icon: ListOrdered, covers: ['/posts', '/held'] },
  calendar: { href: '/calendar', label: 'Calendar', icon: CalendarDays },
  drafts: { href: '/drafts', label: 'Drafts', icon: FileText },
  series: { href: '/series', label: 'Repeating', icon: Repeat },
  import: { href: '/import', label: 'Import', icon: FileSpreadsheet },
  settings: {
    href: '/settings/accounts',
    label: 'Settings',
    icon: Settings,
    covers: ['/settings', '/connect'],
  },
} satisfies Record<string, Destination>

export function useAriaCurrent({
  href,
  covers = [],
}: Pick<Destination, 'href' | 'covers'>): 'page' | undefined {
  const pathname = usePathname()
  return [href, ...covers].some((path) => pathname.startsWith(path)) ? 'page' : undefined
}
