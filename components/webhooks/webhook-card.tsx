import { Ellipsis, KeyRound, Pencil, Power, Send, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button, IconButton } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { useConfirm } from '@/components/ui/confirm'
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu'
import { useAction } from '@/components/ui/use-action'
import type { Webhook } from '@/lib/contract/webhooks'
import { formatDateTime } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'
import { DeliveryLog } from './delivery-log'
import { webhooksKey } from './queries'
import { RotateDialog } from './rotate-dialog'
import { WebhookDialog } from './webhook-dialog'

export function WebhookCard({ webhook }: { webhook: Webhook }): ReactNode {
  const { id: webhookId, url, enabled, events, previousSecretExpiresAt } = webhook
  const api = useApi()
  const confirm = useConfirm()
  const [dialog, setDialog] = useState<'edit' | 'rotate'>()
  const refresh = [webhooksKey]
  const test = useAction({ run: () => api.testWebhook({ webhookId }), refresh, failure: 'Not sent' })
  const toggle = useAction({
    run: () => api.updateWebhook({ webhookId, enabled: !enabled }),
    refresh,
    failure: 'Not changed',
  })
  const remove = useAction({ run: () => api.deleteWebhook({ webhookId }), refresh, failure: 'Not deleted' })

  async function askToDelete(): Promise<void> {
    const description = 'It gets no more events, and its log of deliveries is deleted too.'
    if (await confirm({ title: 'Delete this webhook?', description, action: 'Delete webhook', danger: true }))
      remove.mutate()
  }

  return (
    <Card role="group" aria-label={url}>
      <div className="flex flex-wrap items-start gap-3 p-4">
        <div className="flex min-w-0 flex-1 basis-64 flex-col gap-2">
          <h3 className="wrap-anywhere font-mono font-semibold text-sm">{url}</h3>
          <div className="flex flex-wrap gap-1.5">
            {!enabled && <Badge tone="warning">Turned off</Badge>}
            {events.map((type) => (
              <Badge key={type}>{type}</Badge>
            ))}
          </div>
          {previousSecretExpiresAt && (
            <p className="text-muted text-sm">
              The old secret also signs until {formatDateTime(previousSecretExpiresAt)}.
            </p>
          )}
        </div>
        <div className="flex gap-1">
          {enabled ? (
            <Button size="sm" icon={Send} loading={test.isPending} onClick={() => test.mutate()}>
              Send test
            </Button>
          ) : (
            <Button size="sm" icon={Power} loading={toggle.isPending} onClick={() => toggle.mutate()}>
              Turn on
            </Button>
          )}
          <Menu trigger={<IconButton icon={Ellipsis} size="sm" label="More actions" />}>
            <MenuItem icon={Pencil} onClick={() => setDialog('edit')}>
              Edit
            </MenuItem>
            <MenuItem icon={KeyRound} onClick={() => setDialog('rotate')}>
              Rotate secret
            </MenuItem>
            {enabled && (
              <MenuItem icon={Power} onClick={() => toggle.mutate()}>
                Turn off
              </MenuItem>
            )}
            <MenuSeparator />
            <MenuItem icon={Trash2} danger onClick={askToDelete}>
              Delete
            </MenuItem>
          </Menu>
        </div>
      </div>
      <DeliveryLog webhookId={webhookId} />
      {dialog === 'edit' && <WebhookDialog webhook={webhook} onClose={() => setDialog(undefined)} />}
      {dialog === 'rotate' && <RotateDialog webhookId={webhookId} onClose={() => setDialog(undefined)} />}
    </Card>
  )
}
