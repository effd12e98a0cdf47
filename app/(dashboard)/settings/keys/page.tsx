export { KeysScreen as default } from '@/components/settings/keys-screen'

export const metadata = { title: 'API keys' }
