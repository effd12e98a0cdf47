import {
  type messages,
  type PGlite,
  parse,
  protocol,
  type QueryOptions,
  type Results,
} from '@electric-sql/pglite'
import { MAX_PREPARED_PARAMETERS } from '../driver'

const { serialize } = protocol

/** Each takes some tens of kilobytes. The one longest unused makes room. */
const MAX_STATEMENTS = 256

/**
 * Then it is prepared anew. PostgreSQL never looks again at a reusable plan that once seemed dear, as one does
 * between the analysis of two tables, and would plan every later run.
 */
const MAX_RUNS = 500

/** Not so `fetch`, whose columns are those of whichever cursor has that name. */
const HAS_FIXED_COLUMNS = /^\s*(select|insert|update|delete|with)\b/i

interface Statement {
  name: string
  runs: number
  parameterTypes: number[]
  /** Its columns, which would otherwise be sent and decoded again with every answer. */
  description: messages.BackendMessage[]
}

/**
 * PGlite's own `query` parses and plans its text on every call. This keeps statements prepared.
 * The caller must hold the connection, as a transaction does.
 */
export class PreparedStatements {
  readonly #pglite: PGlite
  readonly #byText = new Map<string, Statement>()
  #named = 0

  constructor(pglite: PGlite) {
    this.#pglite = pglite
  }

  run<T>(text: string, values: unknown[] = [], options?: QueryOptions): Promise<Results<T>> {
    return this.#pglite.runExclusive(async () => {
      const keep = values.length <= MAX_PREPARED_PARAMETERS && HAS_FIXED_COLUMNS.test(text)
      const { name, parameterTypes, description } = await this.#statement(text, keep)
      const encoded = values.map((value, index) => this.#encode(value, parameterTypes[index]))
      const answer = await this.#send(
        serialize.bind({ statement: name, values: encoded }),
        serialize.execute(),
      )
      return parse.parseResults([...description, ...answer], this.#pglite.parsers, options)[0] as Results<T>
    })
  }

  async #statement(text: string, keep: boolean): Promise<Statement> {
    if (!keep) return this.#prepare('', text)
    if (this.#byText.get(text)?.runs === MAX_RUNS) await this.#close(text)
    const statement = this.#byText.get(text) ?? (await this.#prepare(`s${this.#named++}`, text))
    statement.runs++
    this.#byText.delete(text)
    this.#byText.set(text, statement)
    for (const oldText of this.#byText.keys()) {
      if (this.#byText.size <= MAX_STATEMENTS) break
      await this.#close(oldText)
    }
    return statement
  }

  async #close(text: string): Promise<void> {
    const name = this.#byText.get(text)?.name
    this.#byText.delete(text)
    await this.#send(serialize.close({ type: 'S', name }))
  }

  async #prepare(name: string, text: string): Promise<Statement> {
    const answer = await this.#send(serialize.parse({ name, text }), serialize.describe({ type: 'S', name }))
    return {
      name,
      runs: 0,
      parameterTypes: parse.parseDescribeStatementResults(answer),
      description: answer.filter((message) => message.name === 'rowDescription'),
    }
  }

  #encode(value: unknown, type = 0): string | null {
    if (value === null || value === undefined) return null
    return (this.#pglite.serializers[type] ?? String)(value)
  }

  async #send(...requests: Uint8Array[]): Promise<messages.BackendMessage[]> {
    return this.#pglite.execProtocolStream(Buffer.concat([...requests, serialize.sync()]), {
      syncToFs: false,
    })
  }
}
