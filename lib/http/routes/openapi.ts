import type { openApiOperations } from '@/lib/contract/openapi'
import { cookieSettings } from '../cookie-login'
import type { Handlers } from '../handler'

export const openApiHandlers: Handlers<typeof openApiOperations> = {
  async getOpenApi(ctx) {
    // Most servers are never asked for it.
    const { documentFor } = await import('../openapi/document')
    return { ...documentFor(cookieSettings(ctx).cookieName) }
  },
}
