import type { seriesOperations } from '@/lib/contract/series'
import type { Handlers } from '../handler'

export const seriesHandlers: Handlers<typeof seriesOperations> = {}
