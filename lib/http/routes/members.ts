import type { memberOperations } from '@/lib/contract/members'
import type { Handlers } from '../handler'

export const memberHandlers: Handlers<typeof memberOperations> = {}
