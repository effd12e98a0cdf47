import { Eye } from 'lucide-react'
import type { ReactNode } from 'react'
import { EmptyState } from '@/components/ui/states'

/** Stands where an editor would find a form. */
export function ViewersCannot({ task }: { task: string }): ReactNode {
  return (
    <EmptyState
      icon={Eye}
      title="You are a viewer here"
      description={`To ${task}, ask an owner of this project to make you an editor.`}
    />
  )
}
