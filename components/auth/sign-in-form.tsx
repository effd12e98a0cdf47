'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Field, Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { useAction } from '@/components/ui/use-action'
import { useFields } from '@/components/ui/use-fields'
import { signInWithPassword } from '@/lib/web/sign-in'

export function SignInForm({
  email = '',
  onSignedIn,
}: {
  email?: string
  onSignedIn: () => unknown
}): ReactNode {
  const { values, bind } = useFields({ email, password: '' })
  const signIn = useAction({
    run: () => signInWithPassword(values.email, values.password),
    onSuccess: onSignedIn,
  })
  return (
    <Form onSubmit={signIn.mutate} error={signIn.error}>
      <Field label="Email">
        <Input type="email" autoComplete="username" required autoFocus={!email} {...bind('email')} />
      </Field>
      <Field label="Password">
        <Input
          type="password"
          autoComplete="current-password"
          required
          autoFocus={email !== ''}
          {...bind('password')}
        />
      </Field>
      <Button type="submit" variant="primary" loading={signIn.isPending || signIn.isSuccess}>
        Sign in
      </Button>
    </Form>
  )
}
