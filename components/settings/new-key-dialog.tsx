'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/choice'
import { CodeBlock } from '@/components/ui/code-block'
import { SecretOnce } from '@/components/ui/copy'
import { Dialog, DialogActions, DialogDone } from '@/components/ui/dialog'
import { Field, Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { useAction } from '@/components/ui/use-action'
import { useFields } from '@/components/ui/use-fields'
import { fieldError } from '@/lib/web/api'
import { queryKeys } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const api = useApi()
  const { values, bind } = useFields({ name: '' })
  const [readOnly, setReadOnly] = useState(false)
  const create = useAction({ run: () => api.createKey({ ...values, readOnly }), refresh: [queryKeys.keys] })

  if (create.data) {
    return (
      <Dialog key="made" wide title="Your new key" onClose={onClose}>
        <SecretOnce label="API key" value={create.data.secret} />
        <div className="text-sm">
          <p className="mb-1.5 font-semibold">Try it</p>
          <CodeBlock
            label="A first call"
            code={`curl ${location.origin}/api/v1/accounts -H "Authorization: Bearer $TIDINGS_API_KEY"`}
          />
        </div>
        <DialogDone />
      </Dialog>
    )
  }
  return (
    <Dialog title="New API key" onClose={onClose}>
      <Form onSubmit={create.mutate} error={create.error} fields={['name']}>
        <Field label="Name" hint="Shown as the author of its posts." error={fieldError(create.error, 'name')}>
          <Input required autoComplete="off" placeholder="Release script" {...bind('name')} />
        </Field>
        <Checkbox
          label="Read-only"
          hint="It can see posts and usage, and change nothing."
          checked={readOnly}
          onChange={setReadOnly}
        />
        <DialogActions>
          <Button type="submit" variant="primary" loading={create.isPending}>
            Create key
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  )
}
