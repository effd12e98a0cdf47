import { setImmediate as nextTurn } from 'node:timers/promises'
import type { PGlite, Transaction } from '@electric-sql/pglite'
import { transactionBodyOf } from '../jobs'
import { TransactionGuard } from '../transaction-guard'
import { watchHeadroom } from './headroom'
import { PreparedStatements } from './prepared'

/** The part of PGlite that Drizzle and pg-boss call, made fit to share a process with a server. */
export function createClient(pglite: PGlite, folder: string): Pick<PGlite, 'query' | 'exec' | 'transaction'> {
  const guard = new TransactionGuard()
  const checkHeadroom = watchHeadroom(pglite, folder)
  const statements = new PreparedStatements(pglite)

  // PGlite answers without ever yielding to the event loop, so a loop of queries would hold up every timer.
  async function inTurn<T>(call: () => Promise<T>): Promise<T> {
    guard.check()
    await nextTurn()
    await checkHeadroom()
    return call()
  }

  function preparing(tx: Transaction): Transaction {
    return {
      ...tx,
      query: (...args) =>
        tx.closed ? Promise.reject(new Error('The transaction has ended.')) : statements.run(...args),
    }
  }

  return {
    query: (...args) => inTurn(() => pglite._runExclusiveTransaction(() => statements.run(...args))),
    exec(script) {
      // Run as it is, one that failed would leave its transaction open for the queries that wait.
      const body = transactionBodyOf(script)
      return inTurn(() => (body ? pglite.transaction((tx) => tx.exec(body)) : pglite.exec(script)))
    },
    transaction: (body) => inTurn(() => pglite.transaction((tx) => guard.inside(() => body(preparing(tx))))),
  }
}
