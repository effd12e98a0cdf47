import { eq } from 'drizzle-orm'
import { endLogin } from '@/lib/bluesky/end-login'
import type { Context } from '@/lib/context'
import { accounts } from '@/lib/db/schema/accounts'
import { installation } from '@/lib/db/schema/installation'
import { oauthStates } from '@/lib/db/schema/oauth'
import { webhooks } from '@/lib/db/schema/webhooks'
import { keyFingerprint } from '@/lib/secret-key'
import { newSecret } from '../webhooks/signing'

/** Gives up all that a lost key sealed, and binds the database to this process's key. Safe to repeat. */
export async function resetSecretKey(ctx: Context): Promise<void> {
  for (const account of await ctx.db.select().from(accounts)) await endLogin(ctx, account)
  await ctx.db.transaction(async (tx) => {
    await tx.update(accounts).set({ credentials: null, loginExpiresAt: null })
    await tx.delete(oauthStates)
    // Webhooks stay on, so that their events are retried until the receiver has a new secret.
    for (const { id } of await tx.select({ id: webhooks.id }).from(webhooks)) {
      await tx
        .update(webhooks)
        .set({ secret: ctx.vault.seal(newSecret()), previousSecret: null, previousSecretExpiresAt: null })
        .where(eq(webhooks.id, id))
    }
    await tx.update(installation).set({ keyFingerprint: keyFingerprint(ctx.config.secretKey) })
  })
}
