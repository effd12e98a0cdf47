import { type ReactNode, useState } from 'react'
import { Select } from '@/components/ui/field'
import { ShowMore } from '@/components/ui/show-more'
import { Loaded, Skeleton } from '@/components/ui/states'
import { type Delivery, deliveryStatuses } from '@/lib/contract/webhooks'
import { usePagedList } from '@/lib/web/use-paged-list'
import { useApi } from '@/lib/web/workspace'
import { DeliveryEntry, statusLooks } from './delivery-entry'
import { webhooksKey } from './queries'

const FIRST_PAGE = 5
const FURTHER_PAGE = 25

export function DeliveryLog({ webhookId }: { webhookId: string }): ReactNode {
  const api = useApi()
  const [status, setStatus] = useState<Delivery['status']>()
  const query = usePagedList({
    queryKey: [...webhooksKey, webhookId, status],
    fetchPage: (cursor, signal) =>
      api.listDeliveries(
        { webhookId, status, cursor, limit: cursor ? FURTHER_PAGE : FIRST_PAGE },
        { signal },
      ),
    itemsOf: (page) => page.deliveries,
  })
  return (
    <div className="divide-y border-t">
      <div className="flex items-center justify-between gap-3 px-4 py-2">
        <h4 className="font-semibold text-sm">Deliveries</h4>
        <Select
          aria-label="Show deliveries"
          value={status ?? ''}
          onChange={(event) => setStatus(deliveryStatuses.find((each) => each === event.target.value))}
        >
          <option value="">All</option>
          {deliveryStatuses.map((each) => (
            <option key={each} value={each}>
              {statusLooks[each].label}
            </option>
          ))}
        </Select>
      </div>
      <Loaded query={query} skeleton={<Skeleton className="m-4 h-12" />}>
        {(deliveries) =>
          deliveries.length > 0 ? (
            deliveries.map((delivery) => (
              <DeliveryEntry key={delivery.id} webhookId={webhookId} delivery={delivery} />
            ))
          ) : (
            <p className="px-4 py-5 text-center text-muted text-sm">
              {status ? 'None of this kind.' : 'None yet. Send a test to see one arrive.'}
            </p>
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <div className="p-2 text-center">
          <ShowMore query={query} />
        </div>
      )}
    </div>
  )
}
