export { SetupScreen as default } from '@/components/auth/setup-screen'

export const metadata = { title: 'Set up' }
