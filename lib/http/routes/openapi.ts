import type { openApiOperations } from '@/lib/contract/openapi'
import type { Handlers } from '../handler'

export const openApiHandlers: Handlers<typeof openApiOperations> = {}
