export { ProjectScreen as default } from '@/components/settings/project-screen'

export const metadata = { title: 'Project' }
