import type { exportOperations } from '@/lib/contract/exports'
import type { Handlers } from '../handler'

export const exportHandlers: Handlers<typeof exportOperations> = {}
