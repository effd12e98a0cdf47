import { type Client, createClient } from '@/lib/client'
import { OperatorError } from '@/lib/operator-error'
import { note, printable } from './terminal'

const DEFAULT_URL = 'http://127.0.0.1:3000'

export interface Session {
  client: Client
  /** Writes the result to standard output: the answer itself with `--json`, else the lines. */
  print(answer: object, lines: () => string[] | Promise<string[]>): Promise<void>
}

export function openSession({ json }: { json?: boolean }): Session {
  // A server has a whole origin to itself, so a pasted path such as /api/v1 can be dropped.
  const baseUrl = URL.parse(process.env.TIDINGS_URL || DEFAULT_URL)?.origin ?? ''
  const apiKey = process.env.TIDINGS_API_KEY?.trim()
  if (!apiKey) {
    throw new OperatorError(
      'Set TIDINGS_API_KEY. Make a key under Settings, API keys. On a server with no project yet, run `tidings project create NAME`.',
    )
  }
  if (!baseUrl.startsWith('http')) {
    throw new OperatorError(`TIDINGS_URL must be the server's address, such as ${DEFAULT_URL}.`)
  }
  const unreachable = (error: Error): never => {
    const reason = error.cause instanceof Error ? error.cause.message : error.message
    throw new OperatorError(`No answer from ${baseUrl} (${reason}). Is TIDINGS_URL right, and the server up?`)
  }
  return {
    client: createClient({
      baseUrl,
      apiKey,
      fetch: (url, init) => fetch(url, init).catch(unreachable),
      onRetry: (error, delayMs) => note(`${error.message} Trying again in ${Math.ceil(delayMs / 1000)} s.`),
    }),
    async print(answer, lines) {
      const output = json ? [JSON.stringify(answer)] : (await lines()).map(printable)
      console.log(output.join('\n'))
    },
  }
}
