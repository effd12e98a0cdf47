import type { Context } from '@/lib/context'

export async function sendMail(
  { config }: Context,
  message: { to: string[]; subject: string; text: string },
): Promise<void> {
  const { createTransport } = await import('nodemailer')
  const transport = createTransport(config.smtpUrl)
  await transport.sendMail({
    ...message,
    from: config.mailFrom ?? { name: 'Tidings', address: `tidings@${new URL(config.publicUrl).hostname}` },
    // Keeps out-of-office replies away.
    headers: { 'Auto-Submitted': 'auto-generated' },
  })
}
