export { AccountsScreen as default } from '@/components/accounts/accounts-screen'

export const metadata = { title: 'Accounts' }
