'use client'

import { useRouter, useSearchParams } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { OwnersOnly } from '@/components/settings/owners-only'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Field, Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { PageHeader } from '@/components/ui/page'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import { useFields } from '@/components/ui/use-fields'
import type { Account } from '@/lib/client'
import { fieldError } from '@/lib/web/api'
import { queryKeys } from '@/lib/web/queries'
import { useAccounts, useFindAccount, useWorkspace } from '@/lib/web/workspace'
import { AppPasswordFields } from './app-password-fields'

export function ConnectScreen(): ReactNode {
  const account = useFindAccount()(useSearchParams().get('account') ?? '')
  return (
    <div className="mx-auto flex max-w-lg flex-col gap-6 lg:pt-6">
      <PageHeader
        title={account ? `Reconnect @${account.handle}` : 'Connect a Bluesky account'}
        description={
          account
            ? 'Its posts and settings stay as they are.'
            : 'It can be on Bluesky’s servers or on any other.'
        }
      />
      <OwnersOnly task="connect accounts">
        <ConnectForm key={account?.id} account={account} />
      </OwnersOnly>
    </div>
  )
}

function ConnectForm({ account }: { account: Account | undefined }): ReactNode {
  const { api, session } = useWorkspace()
  const router = useRouter()
  const [isFirst] = useState(useAccounts().length === 0)
  const [byOauth, setByOauth] = useState(session.oauthLasts && account?.loginKind !== 'app_password')
  const { values, bind } = useFields({ identifier: account?.handle ?? '', password: '', service: '' })

  const add = useAction({
    run: () => api.addAccount({ ...values, service: values.service || undefined }),
    refresh: [queryKeys.accounts, queryKeys.posts],
    onSuccess: ({ account: { handle } }) => {
      toast(`@${handle} is connected`)
      router.push(isFirst ? '/compose' : '/settings/accounts')
    },
  })
  const authorize = useAction({
    run: () =>
      api.connectAccount({
        handle: values.identifier,
        returnUrl: `${location.origin}/settings/accounts${isFirst ? '?first' : ''}`,
      }),
    onSuccess: ({ authorizeUrl }) => location.assign(authorizeUrl),
  })
  const { mutate, error, isPending } = byOauth ? authorize : add

  return (
    <>
      <Card className="p-5 sm:p-6">
        <Form onSubmit={mutate} error={error} fields={['identifier', 'handle', 'password']}>
          <Field label="Handle" error={fieldError(error, byOauth ? 'handle' : 'identifier')}>
            <Input
              required
              autoFocus={!account}
              autoCapitalize="none"
              autoComplete="off"
              spellCheck={false}
              placeholder="name.bsky.social"
              {...bind('identifier')}
            />
          </Field>
          {!byOauth && (
            <AppPasswordFields password={bind('password')} service={bind('service')} error={error} />
          )}
          <Button type="submit" variant="primary" loading={isPending || add.isSuccess}>
            {byOauth ? 'Continue to Bluesky' : 'Connect account'}
          </Button>
        </Form>
      </Card>
      <p className="text-center text-muted text-sm">
        <button type="button" className="link" onClick={() => setByOauth(!byOauth)}>
          {byOauth ? 'Use an app password instead' : 'Approve on Bluesky instead'}
        </button>
        {!session.oauthLasts && (
          <span className="mt-1 block text-balance">
            Approval on Bluesky lasts two weeks, since this server has no public HTTPS address. An app
            password does not expire.
          </span>
        )}
      </p>
    </>
  )
}
