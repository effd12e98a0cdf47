export { ConnectScreen as default } from '@/components/accounts/connect-screen'

export const metadata = { title: 'Connect an account' }
