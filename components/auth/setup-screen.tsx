'use client'

import { useRouter, useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { Button, ButtonLink } from '@/components/ui/button'
import { Field, Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { Loaded, Skeleton } from '@/components/ui/states'
import { useAction } from '@/components/ui/use-action'
import { useFields } from '@/components/ui/use-fields'
import { fieldError, userApi } from '@/lib/web/api'
import { signInWithPassword } from '@/lib/web/sign-in'
import { AuthCard } from './auth-card'
import { NewPasswordField } from './new-password-field'
import { useSetupNeeded } from './use-setup-needed'

export function SetupScreen(): ReactNode {
  const token = useSearchParams().get('token')
  return (
    <Loaded query={useSetupNeeded()} skeleton={<Skeleton className="h-96 w-full" />}>
      {(needed) => {
        if (!needed) return <AlreadySetUp />
        return token ? <SetupForm token={token} /> : <SetupLinkNeeded />
      }}
    </Loaded>
  )
}

export function SetupLinkNeeded(): ReactNode {
  return (
    <AuthCard
      title="Open your setup link"
      description="This server has no owner yet. When Tidings started, it printed a link in the terminal: open that to make your login."
    />
  )
}

function AlreadySetUp(): ReactNode {
  return (
    <AuthCard
      title="Tidings is set up"
      description="This server has its owner, so the setup link no longer works."
    >
      <ButtonLink href="/sign-in" variant="primary">
        Sign in
      </ButtonLink>
    </AuthCard>
  )
}

function SetupForm({ token }: { token: string }): ReactNode {
  const router = useRouter()
  const { values, bind } = useFields({ email: '', password: '' })
  const setup = useAction({
    run: async () => {
      await userApi.completeSetup({ token, ...values })
      await signInWithPassword(values.email, values.password)
    },
    onSuccess: () => router.replace('/connect'),
  })

  return (
    <AuthCard
      title="Welcome to Tidings"
      description="Make your login for this server. Your Bluesky account comes next."
    >
      <Form onSubmit={setup.mutate} error={setup.error} fields={['email', 'password']}>
        <Field label="Email" error={fieldError(setup.error, 'email')}>
          <Input type="email" autoComplete="username" required autoFocus {...bind('email')} />
        </Field>
        <NewPasswordField error={setup.error} {...bind('password')} />
        <Button type="submit" variant="primary" loading={setup.isPending || setup.isSuccess}>
          Create login
        </Button>
      </Form>
    </AuthCard>
  )
}
