'use client'

import { type ReactNode, useSyncExternalStore } from 'react'

const subscribe = () => (): void => {}

/** For what needs the user's time zone or storage, and for forms that must not be sent before scripts run. */
export function BrowserOnly({ children }: { children: ReactNode }): ReactNode {
  return (
    useSyncExternalStore(
      subscribe,
      () => true,
      () => false,
    ) && children
  )
}
