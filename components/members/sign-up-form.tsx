import type { ReactNode } from 'react'
import { NewPasswordField } from '@/components/auth/new-password-field'
import { Button } from '@/components/ui/button'
import { Field, Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { useAction } from '@/components/ui/use-action'
import { useFields } from '@/components/ui/use-fields'
import { fieldError, userApi } from '@/lib/web/api'
import { openProject } from '@/lib/web/chosen-project'
import { signInWithPassword } from '@/lib/web/sign-in'

export function SignUpForm({ token, email = '' }: { token: string; email?: string }): ReactNode {
  const { values, bind } = useFields({ email, password: '' })
  const signUp = useAction({
    run: async () => {
      const { projectId } = await userApi.signUpWithInvitation({ token, ...values })
      await signInWithPassword(values.email, values.password)
      openProject(projectId)
    },
  })
  return (
    <Form onSubmit={signUp.mutate} error={signUp.error} fields={['email', 'password']}>
      <Field label="Email" error={fieldError(signUp.error, 'email')}>
        <Input type="email" autoComplete="username" required readOnly={email !== ''} {...bind('email')} />
      </Field>
      <NewPasswordField error={signUp.error} {...bind('password')} />
      <Button type="submit" variant="primary" loading={signUp.isPending || signUp.isSuccess}>
        Create login and join
      </Button>
    </Form>
  )
}
