/** From the file system, from PostgreSQL, and from a database that has turned read-only for lack of space. */
const fullCodes = /^(ENOSPC|EDQUOT|53100|25006)$/
/** Failures to connect, then PostgreSQL's for a server that is stopping, starting or out of connections. */
const unreachableCodes =
  /^(ECONN\w+|EHOSTUNREACH|ENETUNREACH|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|CONNECT\w+|08\w{3}|57P0[1-3]|53300|25P03)$/

function hasCode(error: unknown, codes: RegExp): boolean {
  if (!(error instanceof Error)) return false
  return ('code' in error && codes.test(String(error.code))) || hasCode(error.cause, codes)
}

export function isStorageFull(error: unknown): boolean {
  return hasCode(error, fullCodes)
}

/** For an error that is no `Problem`: failures to reach other hosts are already those. */
export function isDatabaseUnavailable(error: unknown): boolean {
  return hasCode(error, unreachableCodes)
}
