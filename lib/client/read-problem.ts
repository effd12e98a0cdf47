import { Problem, type ProblemCode, problemSchema, problemStatuses } from '@/lib/contract/problems'
import { retryAfterSeconds } from '@/lib/core/retry-after'

export async function readProblem(response: Response): Promise<Problem> {
  const options = { retryAfterSeconds: retryAfterSeconds(response.headers) }
  const { data } = problemSchema.safeParse(await response.json().catch(() => null))
  if (data) return new Problem(data.code, data.detail, { ...options, errors: data.errors })
  // A proxy in front of Tidings answers with error pages of its own.
  return new Problem(codeFor(response.status), `The server answered with HTTP ${response.status}.`, options)
}

function codeFor(status: number): ProblemCode {
  if (status >= 500 || status === 408) return 'unavailable'
  const codes = Object.keys(problemStatuses) as ProblemCode[]
  return codes.find((code) => problemStatuses[code] === status) ?? 'malformed_request'
}
