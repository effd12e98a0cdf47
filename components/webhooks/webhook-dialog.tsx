import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/choice'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Field, Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { useAction } from '@/components/ui/use-action'
import { type EventType, eventTypes, webhookEventSchema } from '@/lib/contract/webhook-events'
import type { Webhook } from '@/lib/contract/webhooks'
import { fieldError } from '@/lib/web/api'
import { useApi } from '@/lib/web/workspace'
import { webhooksKey } from './queries'
import { SecretDialog } from './secret-dialog'

/** Adds a webhook, or edits the one given. */
export function WebhookDialog({ webhook, onClose }: { webhook?: Webhook; onClose: () => void }): ReactNode {
  const api = useApi()
  const [url, setUrl] = useState(webhook?.url ?? '')
  const [events, setEvents] = useState<EventType[]>(webhook?.events ?? [...eventTypes])
  const save = useAction({
    run: async () => {
      if (!webhook) return (await api.createWebhook({ url, events })).webhook.secret
      await api.updateWebhook({ webhookId: webhook.id, url, events })
      return null
    },
    refresh: [webhooksKey],
    onSuccess: (secret) => secret ?? onClose(),
  })
  const toggle = (type: EventType, wanted: boolean): void =>
    setEvents(eventTypes.filter((each) => (each === type ? wanted : events.includes(each))))
  const eventsError = fieldError(save.error, 'events')

  if (save.data) return <SecretDialog secret={save.data} onClose={onClose} />
  return (
    <Dialog title={webhook ? 'Edit webhook' : 'Add a webhook'} onClose={onClose}>
      <Form onSubmit={save.mutate} error={save.error} fields={['url', 'events']}>
        <Field label="URL" error={fieldError(save.error, 'url')}>
          <Input
            type="url"
            required
            placeholder="https://example.com/tidings"
            value={url}
            onChange={(event) => setUrl(event.target.value)}
          />
        </Field>
        <fieldset className="flex flex-col gap-2">
          <legend className="mb-1.5 font-semibold text-sm">Events</legend>
          {eventTypes.map((type) => (
            <Checkbox
              key={type}
              label={<code className="font-mono">{type}</code>}
              hint={webhookEventSchema.options.find(({ shape }) => shape.type.value === type)?.description}
              checked={events.includes(type)}
              onChange={(wanted) => toggle(type, wanted)}
            />
          ))}
          {eventsError && (
            <p role="alert" className="text-danger text-sm">
              {eventsError}
            </p>
          )}
        </fieldset>
        <DialogActions>
          <Button type="submit" variant="primary" loading={save.isPending}>
            {webhook ? 'Save' : 'Add webhook'}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  )
}
