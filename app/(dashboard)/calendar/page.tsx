export { CalendarScreen as default } from '@/components/calendar/calendar-screen'

export const metadata = { title: 'Calendar' }
