'use client'

import { useQuery } from '@tanstack/react-query'
import { Plus, Webhook as WebhookIcon } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { OwnersOnly } from '@/components/settings/owners-only'
import { Button } from '@/components/ui/button'
import { Section } from '@/components/ui/page'
import { EmptyState, Loaded } from '@/components/ui/states'
import { QUIET_INTERVAL_MS } from '@/lib/web/queries'
import { useApi } from '@/lib/web/workspace'
import { webhooksKey } from './queries'
import { WebhookCard } from './webhook-card'
import { WebhookDialog } from './webhook-dialog'

export function WebhooksScreen(): ReactNode {
  return (
    <OwnersOnly task="add or change a webhook">
      <Webhooks />
    </OwnersOnly>
  )
}

function Webhooks(): ReactNode {
  const api = useApi()
  const [adding, setAdding] = useState(false)
  const query = useQuery({
    queryKey: webhooksKey,
    queryFn: () => api.listWebhooks(),
    refetchInterval: QUIET_INTERVAL_MS,
  })
  return (
    <Section
      title="Webhooks"
      description={
        <>
          Tidings tells your server when a post goes out or fails.{' '}
          <a href="/reference#Events" className="link">
            See the events
          </a>
        </>
      }
      actions={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add webhook
        </Button>
      }
    >
      <Loaded query={query}>
        {({ webhooks }) =>
          webhooks.length > 0 ? (
            webhooks.map((webhook) => <WebhookCard key={webhook.id} webhook={webhook} />)
          ) : (
            <EmptyState
              icon={WebhookIcon}
              title="No webhooks yet"
              description="Add the URL of your server. Each request is signed, and is tried again for a day if it does not get through."
            />
          )
        }
      </Loaded>
      {adding && <WebhookDialog onClose={() => setAdding(false)} />}
    </Section>
  )
}
