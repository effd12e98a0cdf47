import type { PdsRequest } from './exchange'

/** The keys that a `putRecord` or an `applyWrites` names. */
export function recordKeysOf({ input }: PdsRequest): string[] {
  const writes = (input.writes ?? [input]) as { rkey?: string }[]
  return writes.flatMap(({ rkey }) => rkey ?? [])
}
