export { MembersScreen as default } from '@/components/members/members-screen'

export const metadata = { title: 'Members' }
