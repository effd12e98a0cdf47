'use client'

import type { ReactNode } from 'react'
import { AuthCard } from '@/components/auth/auth-card'
import { AuthFrame } from '@/components/auth/auth-frame'
import { Button } from '@/components/ui/button'

export default function PageError(): ReactNode {
  return (
    <AuthFrame>
      <AuthCard
        title="This page stopped working"
        description="Scheduled posts and saved drafts are not affected."
      >
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </AuthCard>
    </AuthFrame>
  )
}
