import { readConfig } from '@/lib/config'
import { runOperatorCommand } from '@/lib/server/operator-channel'

export async function createProject(name: string): Promise<void> {
  console.log(await runOperatorCommand(readConfig(process.env), 'createProject', name))
}

export async function resetPassword(email: string): Promise<void> {
  const link = await runOperatorCommand(readConfig(process.env), 'resetPassword', email)
  console.error('Open this link to choose a new password. It works once.')
  console.log(link)
}
