import type { webhookOperations } from '@/lib/contract/webhooks'
import type { Handlers } from '../handler'

export const webhookHandlers: Handlers<typeof webhookOperations> = {}
