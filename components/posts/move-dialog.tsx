'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Form } from '@/components/ui/form'
import { DateTimeField } from './date-time-field'

interface MoveDialogProps {
  title?: string
  description?: string
  dueAt: string
  /** What else follows from the time chosen. */
  consequence?: (publishAt: string) => string
  onMove: (publishAt: string) => void
  onClose: () => void
}

export function MoveDialog({
  title = 'Move post',
  description,
  dueAt,
  consequence,
  onMove,
  onClose,
}: MoveDialogProps): ReactNode {
  const [publishAt, setPublishAt] = useState<string | null>(dueAt)
  const [error, setError] = useState<string>()

  function submit(): void {
    if (!publishAt || Date.parse(publishAt) <= Date.now()) {
      setError('That time has passed. Choose a later one.')
      return
    }
    if (publishAt !== dueAt) onMove(publishAt)
    onClose()
  }

  function change(instant: string | null): void {
    setPublishAt(instant)
    setError(undefined)
  }

  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <Form onSubmit={submit} error={null}>
        <DateTimeField value={publishAt} onChange={change} error={error} />
        {publishAt && consequence && <p className="text-sm">{consequence(publishAt)}</p>}
        <DialogActions>
          <Button type="submit" variant="primary">
            Move
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  )
}
