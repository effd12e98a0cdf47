import '@fontsource-variable/figtree/wght.css'
import '@fontsource-variable/fraunces/wght.css'
import './globals.css'
import type { Metadata, Viewport } from 'next'
import type { ReactNode } from 'react'
import { ConfirmHost } from '@/components/ui/confirm'
import { Toaster } from '@/components/ui/toast'

export const metadata: Metadata = {
  title: { default: 'Tidings', template: '%s · Tidings' },
  description: 'Schedule Bluesky posts that go out exactly once, on time.',
  robots: { index: false },
}

export const viewport: Viewport = { viewportFit: 'cover' }

// A page's scripts carry a nonce that is new on each request, so no page can be built ahead.
export const dynamic = 'force-dynamic'

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <ConfirmHost>
          <div className="isolate">{children}</div>
        </ConfirmHost>
        <Toaster />
      </body>
    </html>
  )
}
