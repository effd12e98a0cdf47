import type { importOperations } from '@/lib/contract/imports'
import type { Handlers } from '../handler'

export const importHandlers: Handlers<typeof importOperations> = {}
