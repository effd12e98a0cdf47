export { UsageScreen as default } from '@/components/settings/usage-screen'

export const metadata = { title: 'Usage' }
