export { PostScreen as default } from '@/components/post/post-screen'

export const metadata = { title: 'Post' }
