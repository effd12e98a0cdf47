export { QueueScreen as default } from '@/components/queue/queue-screen'

export const metadata = { title: 'Queue' }
