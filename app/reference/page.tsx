export { ReferenceScreen as default } from '@/components/reference/reference-screen'

export const metadata = { title: 'API reference' }
