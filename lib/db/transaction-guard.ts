import { AsyncLocalStorage } from 'node:async_hooks'

/**
 * Refuses the use of a database from inside one of its own transactions. That would deadlock the embedded
 * database, and on PostgreSQL it would escape the transaction, so both treat it as the bug that it is.
 */
export class TransactionGuard {
  readonly #scope = new AsyncLocalStorage<{ open: boolean }>()

  check(): void {
    if (this.#scope.getStore()?.open) {
      throw new Error(
        'The database was used inside its own transaction. Use `tx` there, and `jobsIn(tx)` for jobs.',
      )
    }
  }

  /** Runs a transaction's body. Timers that it starts inherit its scope, hence the flag. */
  async inside<T>(body: () => Promise<T>): Promise<T> {
    const scope = { open: true }
    try {
      return await this.#scope.run(scope, async () => await body())
    } finally {
      scope.open = false
    }
  }
}
