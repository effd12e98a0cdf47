export { HeldScreen as default } from '@/components/pause/held-screen'

export const metadata = { title: 'Held posts' }
