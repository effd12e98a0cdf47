'use client'

import { type ReactNode, useState } from 'react'
import { LabelsField } from '@/components/composer/options/labels-field'
import { LanguagesField } from '@/components/composer/options/languages-field'
import { ReplyGateField } from '@/components/composer/options/reply-gate-field'
import { Button } from '@/components/ui/button'
import { Switch } from '@/components/ui/choice'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Form } from '@/components/ui/form'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { Account, AccountDefaults } from '@/lib/contract/accounts'
import { queryKeys } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'

export function DefaultsDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactNode {
  const api = useApi()
  const [defaults, setDefaults] = useState(account.defaults)
  const change = (changes: AccountDefaults): void => setDefaults({ ...defaults, ...changes })
  const save = useAction({
    run: () => api.updateAccount({ accountId: account.id, defaults }),
    refresh: [queryKeys.accounts],
    onSuccess: () => {
      toast('Defaults saved')
      onClose()
    },
  })

  return (
    <Dialog
      title="Post defaults"
      description={`What a new post from @${account.handle} starts with.`}
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error}>
        <LanguagesField value={defaults.langs} onChange={(langs) => change({ langs })} />
        <ReplyGateField value={defaults.replyGate} onChange={(replyGate) => change({ replyGate })} />
        <LabelsField value={defaults.labels} onChange={(labels) => change({ labels })} />
        <Switch
          label="Require alt text"
          hint="Refuse images and video without it, from the API too."
          checked={defaults.requireAltText ?? false}
          onChange={(requireAltText) => change({ requireAltText })}
        />
        <DialogActions>
          <Button type="submit" variant="primary" loading={save.isPending}>
            Save
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  )
}
