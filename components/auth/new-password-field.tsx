import type { ComponentProps, ReactNode } from 'react'
import { Field, Input } from '@/components/ui/field'
import { passwordSchema } from '@/lib/contract/users'
import { fieldError } from '@/lib/web/api'

interface NewPasswordFieldProps extends ComponentProps<'input'> {
  label?: string
  error: Error | null
}

export function NewPasswordField({ label = 'Password', error, ...input }: NewPasswordFieldProps): ReactNode {
  return (
    <Field
      label={label}
      hint={`At least ${passwordSchema.minLength} characters.`}
      error={fieldError(error, 'password')}
    >
      <Input type="password" autoComplete="new-password" required {...input} />
    </Field>
  )
}
