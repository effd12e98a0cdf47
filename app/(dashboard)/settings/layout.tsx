import type { ReactNode } from 'react'
import { SettingsNav } from '@/components/settings/settings-nav'
import { Page, PageHeader } from '@/components/ui/page'

export default function SettingsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page>
      <PageHeader title="Settings" />
      <SettingsNav />
      <div className="flex flex-col gap-10">{children}</div>
    </Page>
  )
}
