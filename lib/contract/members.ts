import type { OperationTable } from './operation'

export const memberOperations = {} as const satisfies OperationTable
