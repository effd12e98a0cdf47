import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'

interface AuthCardProps {
  title: string
  description?: ReactNode
  children?: ReactNode
}

export function AuthCard({ title, description, children }: AuthCardProps): ReactNode {
  return (
    <Card className="wrap-anywhere flex w-full flex-col gap-5 p-6 sm:p-8">
      <div>
        <h1 className="font-display font-semibold text-2xl tracking-tight">{title}</h1>
        {description && <p className="mt-1.5 text-muted text-sm">{description}</p>}
      </div>
      {children}
    </Card>
  )
}
