import type { OperationTable } from './operation'

export const exportOperations = {} as const satisfies OperationTable
