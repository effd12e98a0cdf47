'use client'

import type { ReactNode } from 'react'
import { NewPasswordField } from '@/components/auth/new-password-field'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Field, Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { Section } from '@/components/ui/page'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import { useFields } from '@/components/ui/use-fields'
import { fieldError, userApi } from '@/lib/web/api'
import { queryKeys } from '@/lib/web/queries'
import { useWorkspace } from '@/lib/web/workspace'
import { Logins } from './logins'

export function ProfileScreen(): ReactNode {
  const { email } = useWorkspace().session.user
  return (
    <>
      <Section title="Your password" description={`You are signed in as ${email}.`}>
        <Card className="p-5 *:max-w-md">
          <PasswordForm email={email} />
        </Card>
      </Section>
      <Section
        title="Where you are signed in"
        description="Sign out of any browser that you do not recognise."
      >
        <Logins />
      </Section>
    </>
  )
}

function PasswordForm({ email }: { email: string }): ReactNode {
  const { values, bind, reset } = useFields({ currentPassword: '', password: '' })
  const change = useAction({
    run: () => userApi.changePassword(values),
    refresh: [queryKeys.logins],
    onSuccess: () => {
      reset()
      toast('Password changed', { description: 'Every other browser has been signed out.' })
    },
  })
  return (
    <Form onSubmit={change.mutate} error={change.error} fields={['currentPassword', 'password']}>
      {/* Tells a password manager which entry to update. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <Field label="Current password" error={fieldError(change.error, 'currentPassword')}>
        <Input type="password" autoComplete="current-password" required {...bind('currentPassword')} />
      </Field>
      <NewPasswordField label="New password" error={change.error} {...bind('password')} />
      <Button type="submit" variant="primary" loading={change.isPending} className="self-start">
        Change password
      </Button>
    </Form>
  )
}
