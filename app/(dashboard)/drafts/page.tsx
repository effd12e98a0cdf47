import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { DraftsScreen } from '@/components/drafts/drafts-screen'

export const metadata: Metadata = { title: 'Drafts' }

export default function DraftsPage(): ReactNode {
  return <DraftsScreen />
}
