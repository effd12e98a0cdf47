import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from 'node:crypto'
import { promisify } from 'node:util'
import pLimit from 'p-limit'
import { Problem } from '@/lib/contract/problems'

/** One of OWASP's equivalent settings for scrypt, chosen for its 16 MB of memory. */
const COST = { N: 2 ** 14, r: 8, p: 5 }
const MAX_WAITING = 50

// Hashing shares Node's thread pool with the publisher's DNS lookups, so a flood of guesses gets one thread.
const oneAtATime = pLimit(1)
const scryptAsync = promisify<string, string, number, ScryptOptions, Buffer>(scrypt)

function derive(password: string, salt: string, cost: ScryptOptions): Promise<Buffer> {
  if (oneAtATime.pendingCount > MAX_WAITING) {
    throw new Problem('rate_limited', 'Too many sign-ins at once. Try again in a moment.', {
      retryAfterSeconds: 10,
    })
  }
  return oneAtATime(scryptAsync, password.normalize('NFKC'), salt, 32, cost)
}

/** The cost is stored with the hash, so that it can be raised for new passwords. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url')
  const hash = await derive(password, salt, COST)
  return ['scrypt', COST.N, COST.r, COST.p, salt, hash.toString('base64url')].join('$')
}

/** With no stored hash it takes just as long, so that timing does not tell who has a login. */
export async function verifyPassword(password: string, stored: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', expected] = stored?.split('$') ?? []
  const hash = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) })
  return expected !== undefined && timingSafeEqual(hash, Buffer.from(expected, 'base64url'))
}
