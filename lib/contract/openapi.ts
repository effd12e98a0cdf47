import { z } from 'zod'
import type { OperationTable } from './operation'

export const openApiOperations = {
  getOpenApi: {
    method: 'GET',
    path: '/openapi.json',
    summary: 'Get this description of the API, as OpenAPI 3.1',
    access: 'public',
    response: z.looseObject({ openapi: z.string() }),
  },
} as const satisfies OperationTable
