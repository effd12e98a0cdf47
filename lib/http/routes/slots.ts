import type { slotOperations } from '@/lib/contract/slots'
import type { Handlers } from '../handler'

export const slotHandlers: Handlers<typeof slotOperations> = {}
