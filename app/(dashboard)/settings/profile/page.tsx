export { ProfileScreen as default } from '@/components/settings/profile-screen'

export const metadata = { title: 'Profile' }
