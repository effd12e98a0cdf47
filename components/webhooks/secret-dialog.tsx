import type { ReactNode } from 'react'
import { SecretOnce } from '@/components/ui/copy'
import { Dialog, DialogDone } from '@/components/ui/dialog'

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  return (
    <Dialog
      wide
      title="Give your server this secret"
      description="With it, any Standard Webhooks library can check that a request came from Tidings."
      onClose={onClose}
    >
      <SecretOnce label="Signing secret" value={secret} />
      <DialogDone />
    </Dialog>
  )
}
