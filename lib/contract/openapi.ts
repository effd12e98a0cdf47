import type { OperationTable } from './operation'

export const openApiOperations = {} as const satisfies OperationTable
