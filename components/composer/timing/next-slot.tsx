import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Link } from '@/components/ui/link'
import { LIVE_INTERVAL_MS, queryKeys } from '@/lib/web/queries'
import { formatDateTime, formatZone } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'

export function NextSlot({ accountIds }: { accountIds: string[] }): ReactNode {
  const api = useApi()
  const { data, error } = useQuery({
    queryKey: [...queryKeys.posts, 'next-slot', accountIds],
    queryFn: () => api.getNextSlot({ accountId: accountIds }),
    enabled: accountIds.length > 0,
    refetchInterval: LIVE_INTERVAL_MS,
  })

  function describe(): ReactNode {
    if (accountIds.length === 0) return 'Choose an account to see its next free slot.'
    if (!data) return error?.message ?? 'Looking for a free slot…'
    if (!data.at) {
      return (
        <>
          There is no free slot.{' '}
          <Link href="/settings/slots" className="link">
            Set posting slots
          </Link>
        </>
      )
    }
    return (
      <>
        <span className="block font-semibold text-ink">{formatDateTime(data.at)}</span>
        {formatZone(data.at)}
      </>
    )
  }

  return (
    <p role="status" className="text-muted text-sm">
      {describe()}
    </p>
  )
}
