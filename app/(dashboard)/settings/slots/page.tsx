export { SlotsScreen as default } from '@/components/slots/slots-screen'

export const metadata = { title: 'Posting slots' }
