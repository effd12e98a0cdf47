import type { PdsRequest } from './exchange'

interface Write {
  rkey?: string
  record?: { text?: string }
  value?: { text?: string }
}

/** `applyWrites` holds a list of them. Any other call is its own one. */
function writesOf({ input }: PdsRequest): Write[] {
  return (input.writes ?? [input]) as Write[]
}

export function recordKeysOf(request: PdsRequest): string[] {
  return writesOf(request).flatMap(({ rkey }) => rkey ?? [])
}

export function textsWritten(request: PdsRequest): string[] {
  return writesOf(request).flatMap(({ record, value }) => (record ?? value)?.text ?? [])
}
