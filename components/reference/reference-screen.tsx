'use client'

import { useQuery } from '@tanstack/react-query'
import { FileJson } from 'lucide-react'
import type { ReactNode } from 'react'
import { buttonClasses } from '@/components/ui/button'
import { Link } from '@/components/ui/link'
import { Logo } from '@/components/ui/logo'
import { Page, PageHeader } from '@/components/ui/page'
import { Loaded, Skeleton } from '@/components/ui/states'
import { urlOf } from '@/lib/client'
import { userApi } from '@/lib/web/api'
import { HOME_PATH } from '@/lib/web/paths'
import { QueryProvider } from '@/lib/web/query-provider'
import type { ApiDocument } from './document'
import { Reference } from './reference'

export function ReferenceScreen(): ReactNode {
  return (
    <main className="px-4 pt-6 pb-16 sm:px-8">
      <Page width="wide">
        <Link href={HOME_PATH} className="self-start">
          <Logo />
        </Link>
        <PageHeader
          title="API reference"
          description="Everything that the web app does, a program can do."
          actions={
            <a href={urlOf('getOpenApi', {})} className={buttonClasses()}>
              <FileJson className="size-4" />
              OpenAPI document
            </a>
          }
        />
        <QueryProvider>
          <LoadedReference />
        </QueryProvider>
      </Page>
    </main>
  )
}

function LoadedReference(): ReactNode {
  const query = useQuery({
    queryKey: ['openapi'],
    queryFn: async () => (await userApi.getOpenApi()) as unknown as ApiDocument,
    staleTime: Number.POSITIVE_INFINITY,
  })
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-96" />}>
      {(document) => <Reference document={document} />}
    </Loaded>
  )
}
