import type { ReactNode } from 'react'
import { AuthFrame } from '@/components/auth/auth-frame'
import { BrowserOnly } from '@/components/ui/browser-only'
import { QueryProvider } from '@/lib/web/query-provider'

export default function AuthLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <AuthFrame>
      <BrowserOnly>
        <QueryProvider>{children}</QueryProvider>
      </BrowserOnly>
    </AuthFrame>
  )
}
