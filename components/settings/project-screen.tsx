'use client'

import { Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { LatenessOptions } from '@/components/posts/lateness'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Field, Input, Select } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { Section } from '@/components/ui/page'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import { useFields } from '@/components/ui/use-fields'
import { fieldError } from '@/lib/web/api'
import { useIsOwner, useWorkspace } from '@/lib/web/workspace'
import { NewProjectDialog, PROJECT_EXPLAINED } from './new-project-form'

export function ProjectScreen(): ReactNode {
  const [creating, setCreating] = useState(false)
  return (
    <>
      <Section
        title="This project"
        description={useIsOwner() ? undefined : 'Only an owner can change these.'}
      >
        <Card className="p-5">
          <ProjectForm />
        </Card>
      </Section>
      <Section
        title="Another project"
        description={PROJECT_EXPLAINED}
        actions={
          <Button icon={Plus} onClick={() => setCreating(true)}>
            New project
          </Button>
        }
      >
        {creating && <NewProjectDialog onClose={() => setCreating(false)} />}
      </Section>
    </>
  )
}

function ProjectForm(): ReactNode {
  const { api, project, refreshSession } = useWorkspace()
  const isOwner = useIsOwner()
  const { values, bind } = useFields({ name: project.name, limit: String(project.maxDelaySeconds) })
  const save = useAction({
    run: () => api.updateProject({ name: values.name, maxDelaySeconds: Number(values.limit) }),
    onSuccess: async () => {
      await refreshSession()
      toast('Project saved')
    },
  })

  return (
    <Form onSubmit={save.mutate} error={save.error} fields={['name']}>
      <Field label="Name" error={fieldError(save.error, 'name')} className="max-w-md">
        <Input required autoComplete="off" disabled={!isOwner} {...bind('name')} />
      </Field>
      <Field
        label="Lateness limit"
        hint="A post that cannot go out within this long of its time, as after an outage, is marked as missed. A change applies to new posts."
        className="max-w-md"
      >
        <Select disabled={!isOwner} {...bind('limit')}>
          <LatenessOptions including={project.maxDelaySeconds} />
        </Select>
      </Field>
      {isOwner && (
        <Button type="submit" variant="primary" loading={save.isPending} className="self-start">
          Save
        </Button>
      )}
    </Form>
  )
}
