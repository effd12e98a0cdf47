import type { Executor } from './database'

/** For queries on the hot paths: Drizzle takes longer to build a wide query than the database takes to run it. */
export function builtOnce<Query>(
  build: (db: Executor) => { prepare(name: string): Query },
): (db: Executor) => Query {
  const built = new WeakMap<Executor, Query>()
  return (db) => {
    const query = built.get(db) ?? build(db).prepare('')
    built.set(db, query)
    return query
  }
}
