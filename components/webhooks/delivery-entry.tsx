import { RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { CodeBlock } from '@/components/ui/code-block'
import { Disclosure } from '@/components/ui/disclosure'
import type { Tone } from '@/components/ui/tone'
import { useAction } from '@/components/ui/use-action'
import type { Delivery } from '@/lib/contract/webhooks'
import { formatExactTime, formatRelative } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'
import { webhooksKey } from './queries'

export const statusLooks: Record<Delivery['status'], { label: string; tone: Tone }> = {
  pending: { label: 'Pending', tone: 'info' },
  delivered: { label: 'Delivered', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
}

export function DeliveryEntry({ webhookId, delivery }: { webhookId: string; delivery: Delivery }): ReactNode {
  const { id: deliveryId, type, status, attempts, nextAttemptAt, createdAt, body } = delivery
  const api = useApi()
  const resend = useAction({
    run: () => api.resendDelivery({ webhookId, deliveryId }),
    refresh: [webhooksKey],
    failure: 'Not resent',
  })
  const retrying = status === 'pending' && attempts.at(-1)?.error
  const { label, tone } = retrying ? { label: 'Retrying', tone: 'warning' as const } : statusLooks[status]
  return (
    <Disclosure
      summaryClassName="px-4 py-2.5 text-sm"
      summary={
        <>
          <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-3">
            <code className="font-mono">{type}</code>
            <time dateTime={createdAt} className="text-muted text-xs">
              {formatRelative(createdAt)}
            </time>
          </span>
          <Badge tone={tone}>{label}</Badge>
        </>
      }
    >
      <div className="flex flex-col gap-3 px-4 pb-4 text-sm sm:pl-10">
        <ol aria-label="Attempts" className="wrap-anywhere flex flex-col gap-1">
          {attempts.map(({ at, error, responseStatus, durationMs }) => (
            <li key={at}>
              <span className="mr-2 text-muted max-sm:block">{formatExactTime(at)}</span>
              {error ?? `Accepted with ${responseStatus} in ${durationMs} ms.`}
            </li>
          ))}
          {nextAttemptAt && (
            <li>
              <span className="mr-2 text-muted max-sm:block">{formatExactTime(nextAttemptAt)}</span>
              The next attempt is due.
            </li>
          )}
        </ol>
        <CodeBlock label="Body" code={JSON.stringify(JSON.parse(body), null, 2)} />
        <Button
          size="sm"
          icon={RotateCw}
          className="self-start"
          loading={resend.isPending}
          onClick={() => resend.mutate()}
        >
          Resend
        </Button>
      </div>
    </Disclosure>
  )
}
