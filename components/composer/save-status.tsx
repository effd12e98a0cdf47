import clsx from 'clsx'
import { CloudAlert, CloudCheck, CloudOff, CloudUpload, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import type { SessionState } from './draft/session'

function lookOf({ unsaved, saveFailure, conflict }: SessionState): [LucideIcon, string] {
  if (conflict) return [CloudAlert, 'Kept on this device']
  if (!unsaved) return [CloudCheck, 'Draft saved']
  if (!saveFailure) return [CloudUpload, 'Saving…']
  return saveFailure === 'offline'
    ? [CloudOff, 'Offline, kept on this device']
    : [CloudAlert, 'Kept on this device']
}

/** Not a live region: it changes at every pause in typing. */
export function SaveStatus({ state }: { state: SessionState }): ReactNode {
  if (!state.draftId) return null
  const [Icon, label] = lookOf(state)
  const isStuck = state.conflict || (state.unsaved && state.saveFailure)
  return (
    <p
      className={clsx(
        'flex items-center gap-1.5 text-sm',
        isStuck ? 'font-medium text-warning' : 'text-muted',
      )}
    >
      <Icon className="size-4" />
      {label}
    </p>
  )
}
