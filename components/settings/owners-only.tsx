'use client'

import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { EmptyState } from '@/components/ui/states'
import { useIsOwner } from '@/lib/web/workspace'

export function OwnersOnly({ task, children }: { task: string; children: ReactNode }): ReactNode {
  if (useIsOwner()) return children
  return (
    <EmptyState
      icon={Lock}
      title="This is for owners"
      description={`Ask an owner of this project to ${task}.`}
    />
  )
}
