'use client'

import type { ReactNode } from 'react'
import { buttonClasses } from '@/components/ui/button'
import { Notices } from './notices'
import { BottomBar, TopBar } from './phone-bars'
import { Sidebar } from './sidebar'

export function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="min-h-dvh lg:pl-60">
      <a href="#content" className={`${buttonClasses()} fixed top-3 left-3 z-50 not-focus:-translate-y-20`}>
        Skip to content
      </a>
      <Sidebar />
      <TopBar />
      <main
        id="content"
        tabIndex={-1}
        className="group/main isolate px-4 pt-4 pb-28 outline-none sm:px-6 lg:px-10 lg:pt-8 lg:pb-16"
      >
        <Notices />
        {children}
      </main>
      <BottomBar />
    </div>
  )
}
