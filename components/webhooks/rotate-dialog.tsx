import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/choice'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Form } from '@/components/ui/form'
import { useAction } from '@/components/ui/use-action'
import { SECRET_OVERLAP_HOURS } from '@/lib/contract/webhooks'
import { useApi } from '@/lib/web/workspace'
import { webhooksKey } from './queries'
import { SecretDialog } from './secret-dialog'

export function RotateDialog({ webhookId, onClose }: { webhookId: string; onClose: () => void }): ReactNode {
  const api = useApi()
  const [overlap, setOverlap] = useState(true)
  const rotate = useAction({
    run: () => api.rotateWebhookSecret({ webhookId, overlapHours: overlap ? SECRET_OVERLAP_HOURS : 0 }),
    refresh: [webhooksKey],
  })

  if (rotate.data) return <SecretDialog secret={rotate.data.webhook.secret} onClose={onClose} />
  return (
    <Dialog title="Rotate the secret?" description="Your server will need the new one." onClose={onClose}>
      <Form onSubmit={rotate.mutate} error={rotate.error}>
        <Checkbox
          label={`Sign with the old secret too, for ${SECRET_OVERLAP_HOURS} hours`}
          hint="No event is refused while you change over."
          checked={overlap}
          onChange={setOverlap}
        />
        <DialogActions>
          <Button type="submit" variant="primary" loading={rotate.isPending}>
            Rotate secret
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  )
}
