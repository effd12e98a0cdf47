export { InviteScreen as default } from '@/components/members/invite-screen'

export const metadata = { title: 'Invitation' }
