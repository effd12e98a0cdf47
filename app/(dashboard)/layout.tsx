import { headers } from 'next/headers'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { Frame } from '@/components/frame/frame'
import { SessionGate } from '@/components/frame/session-gate'
import { BrowserOnly } from '@/components/ui/browser-only'
import { auth } from '@/lib/web/auth'
import { HOME_PATH, REQUESTED_PATH_HEADER, signInPath } from '@/lib/web/paths'
import { QueryProvider } from '@/lib/web/query-provider'

/** The redirect is a courtesy. Pages hold no data: it all comes from the API, which checks the login itself. */
export default async function DashboardLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  if (!(await auth())) redirect(signInPath((await headers()).get(REQUESTED_PATH_HEADER) ?? HOME_PATH))
  return (
    <BrowserOnly>
      <QueryProvider>
        <SessionGate>
          <Frame>{children}</Frame>
        </SessionGate>
      </QueryProvider>
    </BrowserOnly>
  )
}
