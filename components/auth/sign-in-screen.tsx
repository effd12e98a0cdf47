'use client'

import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { destinationOf } from '@/lib/web/paths'
import { AuthCard } from './auth-card'
import { SetupLinkNeeded } from './setup-screen'
import { SignInForm } from './sign-in-form'
import { useSetupNeeded } from './use-setup-needed'

export function SignInScreen(): ReactNode {
  const next = useSearchParams().get('next')
  if (useSetupNeeded().data) return <SetupLinkNeeded />
  return (
    <AuthCard title="Sign in">
      <SignInForm onSignedIn={() => location.replace(destinationOf(next, location.origin))} />
      <Disclosure
        summary="Forgotten your password?"
        summaryClassName="w-fit rounded-xs font-medium text-muted text-sm hover:text-ink"
      >
        <p className="mt-2 text-muted text-sm">
          Whoever runs this server can make you a reset link, with{' '}
          <code className="text-ink">tidings user reset-password</code> and your email address.
        </p>
      </Disclosure>
    </AuthCard>
  )
}
