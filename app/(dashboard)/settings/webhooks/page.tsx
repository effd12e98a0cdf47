export { WebhooksScreen as default } from '@/components/webhooks/webhooks-screen'

export const metadata = { title: 'Webhooks' }
