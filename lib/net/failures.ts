import { Problem } from '@/lib/contract/problems'

const CAUSES: Record<string, string> = {
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'its name could not be looked up',
  ECONNREFUSED: 'it refused the connection',
  ECONNRESET: 'it broke the connection',
  EPIPE: 'it broke the connection',
  UND_ERR_SOCKET: 'it broke the connection',
  EHOSTUNREACH: 'there is no route to it',
  ENETUNREACH: 'there is no route to it',
  ETIMEDOUT: 'the connection timed out',
  UND_ERR_CONNECT_TIMEOUT: 'the connection timed out',
}

export function unreachable(url: URL, reason: string, cause?: unknown): Problem {
  return new Problem('address_unreachable', `The request to ${url.host} failed: ${reason}.`, { cause })
}

/** Puts a socket's or a decoder's error into words. */
export function describeFailure(url: URL, error: unknown): Problem {
  if (error instanceof Problem) return error
  const { code, message } = error as NodeJS.ErrnoException
  return unreachable(url, CAUSES[code ?? ''] ?? message, error)
}
