import { CalendarPlus, CircleCheck, type LucideIcon, Send, Waves } from 'lucide-react'
import type { PostFilter } from './post-list'

interface Tab {
  label: string
  filter: PostFilter
  empty: { icon: LucideIcon; title: string; description: string }
}

export const tabs = {
  coming: {
    label: 'Coming',
    filter: { status: ['scheduled', 'publishing'], order: 'asc' },
    empty: {
      icon: CalendarPlus,
      title: 'Nothing is scheduled',
      description: 'Write a post and give it a time, or import a month of them from a spreadsheet.',
    },
  },
  sent: {
    label: 'Sent',
    filter: { status: ['published', 'partial'] },
    empty: {
      icon: Send,
      title: 'Nothing has gone out yet',
      description: 'Publish a post and it appears here, with its link.',
    },
  },
  unsent: {
    label: 'Not sent',
    filter: { status: ['failed', 'cancelled'] },
    empty: {
      icon: CircleCheck,
      title: 'Nothing was left behind',
      description: 'Posts that fail or that you cancel are kept here, to use again.',
    },
  },
  attention: {
    label: 'Attention',
    filter: { attention: true },
    empty: {
      icon: Waves,
      title: 'All is calm',
      description: 'If a post fails or something is in its way, it appears here with the reason.',
    },
  },
} satisfies Record<string, Tab>

export type TabName = keyof typeof tabs

export const tabNames = Object.keys(tabs) as TabName[]
