'use client'

import { useRouter, useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Form } from '@/components/ui/form'
import { useAction } from '@/components/ui/use-action'
import { useFields } from '@/components/ui/use-fields'
import { userApi } from '@/lib/web/api'
import { HOME_PATH } from '@/lib/web/paths'
import { signInWithPassword } from '@/lib/web/sign-in'
import { AuthCard } from './auth-card'
import { NewPasswordField } from './new-password-field'

export function ResetPasswordScreen(): ReactNode {
  const token = useSearchParams().get('token')
  if (token) return <ResetForm token={token} />
  return (
    <AuthCard title="This link is incomplete" description="Copy the whole reset link and open it again." />
  )
}

function ResetForm({ token }: { token: string }): ReactNode {
  const router = useRouter()
  const { values, bind } = useFields({ password: '' })
  const reset = useAction({
    run: async () => {
      const { user } = await userApi.completePasswordReset({ token, ...values })
      await signInWithPassword(user.email, values.password)
    },
    onSuccess: () => router.replace(HOME_PATH),
  })

  return (
    <AuthCard title="Choose a new password" description="Every other browser will be signed out.">
      <Form onSubmit={reset.mutate} error={reset.error} fields={['password']}>
        <NewPasswordField error={reset.error} autoFocus {...bind('password')} />
        <Button type="submit" variant="primary" loading={reset.isPending || reset.isSuccess}>
          Save and sign in
        </Button>
      </Form>
    </AuthCard>
  )
}
