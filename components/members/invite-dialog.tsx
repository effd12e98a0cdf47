import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { SecretOnce } from '@/components/ui/copy'
import { Dialog, DialogActions, DialogDone } from '@/components/ui/dialog'
import { Field, Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { useAction } from '@/components/ui/use-action'
import type { Role } from '@/lib/contract/projects'
import { fieldError } from '@/lib/web/api'
import { useApi } from '@/lib/web/workspace'
import { RoleSelect } from './role-select'
import { invitationsKey, roleLooks } from './team'

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const api = useApi()
  const [role, setRole] = useState<Role>('editor')
  const [email, setEmail] = useState('')
  const invite = useAction({
    run: () => api.createInvitation({ role, email: email || undefined }),
    refresh: [invitationsKey],
  })

  return (
    <Dialog
      // A new dialog, so that the focus moves to the link.
      key={invite.data?.url}
      title="Invite someone"
      description="You get a link, which you send to them yourself."
      onClose={onClose}
    >
      {invite.data ? (
        <>
          <SecretOnce label="Invitation link" value={invite.data.url} />
          <DialogDone />
        </>
      ) : (
        <Form onSubmit={invite.mutate} error={invite.error} fields={['email']}>
          <Field label="Role" hint={roleLooks[role].rights}>
            <RoleSelect value={role} onChange={setRole} />
          </Field>
          <Field
            label="Email"
            hint="Optional. Only this address can then use the link."
            error={fieldError(invite.error, 'email')}
          >
            <Input
              type="email"
              autoComplete="off"
              value={email}
              onChange={(event) => setEmail(event.target.value)}
            />
          </Field>
          <DialogActions>
            <Button type="submit" variant="primary" loading={invite.isPending}>
              Create link
            </Button>
          </DialogActions>
        </Form>
      )}
    </Dialog>
  )
}
