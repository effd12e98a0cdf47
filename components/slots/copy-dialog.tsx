import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/choice'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Form } from '@/components/ui/form'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { SlotSchedule } from '@/lib/contract/slots'
import { countOf } from '@/lib/core/format'
import { queryKeys } from '@/lib/web/queries'
import { useAccounts, useApi } from '@/lib/web/workspace'

export function CopyDialog({
  schedule,
  onClose,
}: {
  schedule: SlotSchedule
  onClose: () => void
}): ReactNode {
  const api = useApi()
  const others = useAccounts().filter(({ id }) => id !== schedule.accountId)
  const [chosen, setChosen] = useState<string[]>([])
  const copy = useAction({
    run: () => Promise.all(chosen.map((accountId) => api.setSlots({ ...schedule, accountId }))),
    refresh: [queryKeys.posts],
    onSuccess() {
      toast(`Copied to ${countOf(chosen.length, 'account')}`)
      onClose()
    },
  })

  return (
    <Dialog
      title="Copy these slots"
      description="They replace the slots and the time zone of each account that you choose."
      onClose={onClose}
    >
      <Form onSubmit={() => copy.mutate()} error={copy.error}>
        {others.map(({ id, handle }) => (
          <Checkbox
            key={id}
            label={`@${handle}`}
            checked={chosen.includes(id)}
            onChange={(checked) =>
              setChosen(checked ? [...chosen, id] : chosen.filter((each) => each !== id))
            }
          />
        ))}
        <DialogActions>
          <Button type="submit" variant="primary" loading={copy.isPending} disabled={chosen.length === 0}>
            Copy slots
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  )
}
