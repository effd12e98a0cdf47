import type { ComponentProps, ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Field, Input } from '@/components/ui/field'
import { fieldError } from '@/lib/web/api'

interface AppPasswordFieldsProps {
  password: ComponentProps<'input'>
  service: ComponentProps<'input'>
  error: Error | null
}

const whereToMakeOne = (
  <>
    Not your main password.{' '}
    <a href="https://bsky.app/settings/app-passwords" target="_blank" rel="noreferrer" className="link">
      Make one in Bluesky’s settings
    </a>
    . Tidings stores it encrypted.
  </>
)

export function AppPasswordFields({ password, service, error }: AppPasswordFieldsProps): ReactNode {
  return (
    <>
      <Field label="App password" hint={whereToMakeOne} error={fieldError(error, 'password')}>
        {/* "new-password" stops the browser from filling in the password of Tidings itself. */}
        <Input
          type="password"
          required
          autoComplete="new-password"
          placeholder="xxxx-xxxx-xxxx-xxxx"
          {...password}
        />
      </Field>
      <Disclosure
        summary="Name the server yourself"
        summaryClassName="w-fit rounded-xs font-medium text-muted text-sm hover:text-ink"
      >
        <Field
          label="Server address"
          hint="Needed only if your handle does not lead to your server."
          className="mt-3"
        >
          <Input
            inputMode="url"
            autoComplete="off"
            autoCapitalize="none"
            placeholder="https://pds.example.com"
            {...service}
          />
        </Field>
      </Disclosure>
    </>
  )
}
