import type { followUpOperations } from '@/lib/contract/follow-ups'
import type { Handlers } from '../handler'

export const followUpHandlers: Handlers<typeof followUpOperations> = {}
