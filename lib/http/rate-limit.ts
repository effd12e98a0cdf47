import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible'
import { Problem } from '@/lib/contract/problems'
import { SECOND } from '@/lib/core/durations'

/** Counts in each process, which spares every request a write to the database. */
export function createRateLimit(requestsPerMinute: number): (callerId: string) => Promise<void> {
  const limiter = new RateLimiterMemory({ points: requestsPerMinute, duration: 60 })
  return async (callerId) => {
    if (requestsPerMinute === 0) return
    await limiter.consume(callerId).catch(({ msBeforeNext }: RateLimiterRes) => {
      const retryAfterSeconds = Math.max(Math.ceil(msBeforeNext / SECOND), 1)
      const detail = `The limit is ${requestsPerMinute} requests a minute. Try again in ${retryAfterSeconds} s.`
      throw new Problem('rate_limited', detail, { retryAfterSeconds })
    })
  }
}
