'use client'

import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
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
      <details className="text-muted text-sm">
        <summary className="w-fit rounded-xs font-medium hover:text-ink">Forgotten your password?</summary>
        <p className="mt-2">
          Whoever runs this server can make you a reset link, with{' '}
          <code className="text-ink">tidings reset-password</code> and your email address.
        </p>
      </details>
    </AuthCard>
  )
}
