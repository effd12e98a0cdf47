import { createProject } from '@/lib/services/projects/create-with-key'
import { resetPassword } from '@/lib/services/users/reset-password'
import type { OpenContext } from './open-context'

/** What the command line asks of whichever process holds the database. Each answers with one line. */
export const operatorCommands = {
  echo: async (_opened, text) => text,
  createProject: async ({ ctx }, name) => JSON.stringify(await createProject(ctx, name)),
  resetPassword: ({ ctx }, email) => resetPassword(ctx, email),
  async copyDatabase({ copyTo }, dataDir) {
    await copyTo?.(dataDir)
    return dataDir
  },
} satisfies Record<string, (opened: OpenContext, argument: string) => Promise<string>>

export type OperatorCommand = keyof typeof operatorCommands
