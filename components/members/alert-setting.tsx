import type { ReactNode } from 'react'
import { Banner } from '@/components/ui/banner'
import { Card } from '@/components/ui/card'
import { Switch } from '@/components/ui/choice'
import { Section } from '@/components/ui/page'
import { useAction } from '@/components/ui/use-action'
import type { Member } from '@/lib/contract/members'
import { useWorkspace } from '@/lib/web/workspace'
import { membersKey } from './team'

export function AlertSetting({ me, canSendEmail }: { me: Member; canSendEmail: boolean }): ReactNode {
  const { api, project } = useWorkspace()
  const change = useAction({
    run: (emailAlerts: boolean) => api.updateMembership({ projectId: project.id, emailAlerts }),
    refresh: [membersKey],
    failure: 'Not changed',
  })
  return (
    <Section title="Your alerts">
      <Card className="flex flex-col gap-3 p-4">
        <Switch
          label="Email me when something goes wrong"
          hint="A post fails or is missed, or an account needs reconnecting."
          checked={change.isPending ? change.variables : me.emailAlerts}
          onChange={change.mutate}
        />
        {!canSendEmail && (
          <Banner tone="info">
            This server sends no email yet. Whoever runs it can set SMTP_URL to change that.
          </Banner>
        )}
      </Card>
    </Section>
  )
}
