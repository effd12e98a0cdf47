import type { OperationTable } from './operation'

export const webhookOperations = {} as const satisfies OperationTable
