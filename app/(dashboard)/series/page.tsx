export { SeriesScreen as default } from '@/components/series/series-screen'

export const metadata = { title: 'Repeating posts' }
