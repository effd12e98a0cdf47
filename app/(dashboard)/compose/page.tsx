import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ComposeScreen } from '@/components/composer/compose-screen'

export const metadata: Metadata = { title: 'New post' }

export default function ComposePage(): ReactNode {
  return <ComposeScreen />
}
