import type { ReactNode } from 'react'
import { AuthCard } from '@/components/auth/auth-card'
import { AuthFrame } from '@/components/auth/auth-frame'
import { ButtonLink } from '@/components/ui/button'
import { HOME_PATH } from '@/lib/web/paths'

export default function NotFound(): ReactNode {
  return (
    <AuthFrame>
      <AuthCard title="No such page" description="The address may be mistyped, or the page may have moved.">
        <ButtonLink href={HOME_PATH} variant="primary">
          Go to the queue
        </ButtonLink>
      </AuthCard>
    </AuthFrame>
  )
}
