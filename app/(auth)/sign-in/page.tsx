export { SignInScreen as default } from '@/components/auth/sign-in-screen'

export const metadata = { title: 'Sign in' }
