import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { SecretOnce } from '@/components/ui/copy'
import { Dialog, DialogActions } from '@/components/ui/dialog'

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  return (
    <Dialog
      title="Give your server this secret"
      description="With it, any Standard Webhooks library can check that a request came from Tidings."
      onClose={onClose}
    >
      <SecretOnce label="Signing secret" value={secret} />
      <DialogActions>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  )
}
