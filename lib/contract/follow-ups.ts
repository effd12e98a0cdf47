import type { OperationTable } from './operation'

export const followUpOperations = {} as const satisfies OperationTable
