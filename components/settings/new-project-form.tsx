'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Field, Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { useAction } from '@/components/ui/use-action'
import { useFields } from '@/components/ui/use-fields'
import { fieldError, userApi } from '@/lib/web/api'
import { openProject } from '@/lib/web/chosen-project'

export const PROJECT_EXPLAINED =
  'A project has its own accounts, posts, members and keys: one for each brand or client.'

export function NewProjectForm(): ReactNode {
  const { values, bind } = useFields({ name: '' })
  const create = useAction({
    run: () => userApi.createProject(values),
    onSuccess: ({ project }) => openProject(project.id, '/connect'),
  })
  return (
    <Form onSubmit={create.mutate} error={create.error} fields={['name']}>
      <Field label="Project name" error={fieldError(create.error, 'name')}>
        <Input required autoComplete="off" {...bind('name')} />
      </Field>
      <Button type="submit" variant="primary" loading={create.isPending || create.isSuccess}>
        Create project
      </Button>
    </Form>
  )
}

export function NewProjectDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="New project" description={PROJECT_EXPLAINED} onClose={onClose}>
      <NewProjectForm />
    </Dialog>
  )
}
