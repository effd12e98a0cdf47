import type { OperationTable } from './operation'

export const importOperations = {} as const satisfies OperationTable
