/** From the file system, then from PostgreSQL. */
const fullCodes: unknown[] = ['ENOSPC', 'EDQUOT', '53100']
/** Failures to connect, then PostgreSQL's for a server that is stopping, starting or full. */
const unreachableCodes =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|CONNECT\w+|08\w{3}|57P0[1-3]|53300|25P03)$/

function codesOf(error: unknown): unknown[] {
  return error instanceof Error ? [(error as NodeJS.ErrnoException).code, ...codesOf(error.cause)] : []
}

export function isStorageFull(error: unknown): boolean {
  return codesOf(error).some((code) => fullCodes.includes(code))
}

/** For an error that is no `Problem`: failures to reach other hosts are already those. */
export function isDatabaseUnavailable(error: unknown): boolean {
  return codesOf(error).some((code) => unreachableCodes.test(String(code)))
}
