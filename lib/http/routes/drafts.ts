import type { draftOperations } from '@/lib/contract/drafts'
import type { Handlers } from '../handler'

export const draftHandlers: Handlers<typeof draftOperations> = {}
