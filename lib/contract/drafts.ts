import type { OperationTable } from './operation'

export const draftOperations = {} as const satisfies OperationTable
