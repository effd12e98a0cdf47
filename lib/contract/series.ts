import type { OperationTable } from './operation'

export const seriesOperations = {} as const satisfies OperationTable
