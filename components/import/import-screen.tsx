'use client'

import { type ReactNode, useState } from 'react'
import { NoAccounts } from '@/components/accounts/no-accounts'
import { ViewersCannot } from '@/components/members/viewers-cannot'
import { Page, PageHeader } from '@/components/ui/page'
import { newId } from '@/lib/core/ids'
import { useAccounts, useCanWrite } from '@/lib/web/workspace'
import { DropZone } from './drop-zone'
import { PastImports } from './past-imports'
import { type Finished, Receipt } from './receipt'
import { Review } from './review'
import type { Upload } from './use-preview'

export function ImportScreen(): ReactNode {
  const canWrite = useCanWrite()
  const hasAccounts = useAccounts().length > 0
  const [upload, setUpload] = useState<Upload>()
  const [finished, setFinished] = useState<Finished>()

  function choose(file: File): void {
    setFinished(undefined)
    setUpload({ file, id: newId('imp') })
  }

  return (
    <Page>
      <PageHeader title="Import" description="Schedule many posts at once, from a spreadsheet." />
      {upload ? (
        <Review
          upload={upload}
          onDiscard={() => setUpload(undefined)}
          onDone={(result, timeZone) => {
            setFinished({ result, timeZone })
            setUpload(undefined)
          }}
        />
      ) : (
        <>
          {finished && <Receipt {...finished} />}
          {!canWrite ? (
            <ViewersCannot task="import posts" />
          ) : hasAccounts ? (
            <DropZone onFile={choose} />
          ) : (
            <NoAccounts />
          )}
          <PastImports onUndone={() => setFinished(undefined)} />
        </>
      )}
    </Page>
  )
}
