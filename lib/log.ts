import { DrizzleQueryError } from 'drizzle-orm'
import { type DestinationStream, type Logger, pino } from 'pino'
import type { Config } from './config'
import { MINUTE } from './core/durations'

interface LoggedError {
  type?: string
  message: string
  code?: unknown
  stack?: string
  cause?: LoggedError
}

const MAX_CAUSES = 5
const MAX_QUERY_LENGTH = 500

/** JSON lines on standard error, which leaves standard output to what a command answers. */
export function createLogger(
  config: Pick<Config, 'logLevel'>,
  output: DestinationStream = process.stderr,
): Logger {
  return pino(
    {
      level: config.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError, error: describeError },
      hooks: {
        logMethod(args, write) {
          // Given no message, pino would take the error's own, uncleaned.
          const [subject] = args
          write.apply(this, args.length === 1 && typeof subject === 'object' ? [subject, ''] : args)
        },
      },
    },
    output,
  )
}

/** For work that is tried again and again: logs its failure at most once a minute, so an outage is no flood. */
export function failureLog(log: Logger, message: string): (err: unknown) => void {
  let quietUntil = 0
  return (err) => {
    if (Date.now() < quietUntil) return
    quietUntil = Date.now() + MINUTE
    log.error({ err }, message)
  }
}

/** Keeps only named fields: errors from drivers and HTTP clients also carry parameters, headers and bodies. */
function describeError(error: unknown, depth = 0): LoggedError {
  if (!(error instanceof Error)) return { message: String(error) }
  return {
    type: error.name,
    message: safeMessage(error),
    code: 'code' in error ? error.code : undefined,
    stack: error.stack
      ?.replace(error.message, '')
      .match(/^ +at .*/gm)
      ?.join('\n'),
    cause: error.cause && depth < MAX_CAUSES ? describeError(error.cause, depth + 1) : undefined,
  }
}

/** Drizzle's own message lists the query's parameters, which may be credentials. */
export function safeMessage(error: Error): string {
  return error instanceof DrizzleQueryError
    ? `Failed query: ${error.query.slice(0, MAX_QUERY_LENGTH)}`
    : error.message
}
