import { expect } from 'vitest'
import { type ProblemBody, problemSchema } from '@/lib/contract/problems'

/** Checks that an answer is an RFC 9457 problem with this status, and gives its body. */
export async function expectProblem(
  answer: Response | Promise<Response>,
  status: number,
): Promise<ProblemBody> {
  const response = await answer
  const body = await response.text()
  expect(response.status, body).toBe(status)
  expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/)
  const problem = problemSchema.parse(JSON.parse(body))
  expect(problem.status).toBe(status)
  return problem
}
