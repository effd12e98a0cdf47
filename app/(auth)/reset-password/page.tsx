export { ResetPasswordScreen as default } from '@/components/auth/reset-password-screen'

export const metadata = { title: 'Reset password' }
