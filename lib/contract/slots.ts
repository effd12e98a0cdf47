import type { OperationTable } from './operation'

export const slotOperations = {} as const satisfies OperationTable
