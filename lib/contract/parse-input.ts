import type { z } from 'zod'
import { type FieldError, invalid } from './problems'

const MAX_DEPTH = 16
const MAX_ERRORS = 20

/** Validates what a user sent, or throws a problem that names each field at fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  assertStorable(input, [])
  const result = schema.safeParse(input, {
    error: (issue) => (issue.code === 'invalid_type' && issue.input === undefined ? 'Required.' : undefined),
  })
  if (result.success) return result.data
  throw invalid(result.error.issues.flatMap(describeIssue).slice(0, MAX_ERRORS))
}

function describeIssue(issue: z.core.$ZodIssue): FieldError[] {
  if (issue.code !== 'unrecognized_keys') return [{ path: issue.path.join('.'), message: issue.message }]
  return issue.keys.map((key) => ({
    path: [...issue.path, key].join('.'),
    message: 'Unknown field. Check its spelling: names are in camelCase.',
  }))
}

/** JSON can carry text that neither PostgreSQL nor Bluesky can store. */
function assertStorable(value: unknown, path: string[]): void {
  const refuse = (message: string): never => {
    throw invalid([{ path: path.join('.'), message }])
  }
  if (typeof value === 'string') {
    if (value.includes('\0')) refuse('Remove the NUL character (U+0000).')
    if (!value.isWellFormed())
      refuse('Remove the lone surrogate: it is half of a character, such as a cut emoji.')
  } else if (typeof value === 'object' && value !== null) {
    if (path.length >= MAX_DEPTH) refuse(`Nested more than ${MAX_DEPTH} levels deep.`)
    for (const [key, child] of Object.entries(value)) {
      assertStorable(key, path)
      assertStorable(child, [...path, key])
    }
  }
}
