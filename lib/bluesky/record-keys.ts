import { hash } from 'node:crypto'

const TID_ALPHABET = '234567abcdefghijklmnopqrstuvwxyz'
const TID_LENGTH = 13
const CLOCK_ID_BITS = 10n
const MICROSECONDS = 1_000_000n

/** A target's own idempotency key. It holds nothing that restoring a backup would change. */
export function targetKey(projectId: string, idempotencyKey: string, did: string): string {
  return JSON.stringify([projectId, idempotencyKey, did])
}

/** No clock is read, since the clock differs between an attempt and its retry. */
export function postKey(target: string): string {
  return encodeTid(hash63(target))
}

/**
 * Bluesky continues a thread with the author's reply that has the smallest key. So a reply's key holds its due
 * second, which is before any later reply's, and the hash fills the rest. `clashes` counts keys found taken.
 */
export function replyKey(target: string, part: number, dueAt: Date, clashes = 0): string {
  const keysInSecond = MICROSECONDS << CLOCK_ID_BITS
  const second = BigInt(Math.floor(dueAt.getTime() / 1000))
  return encodeTid(second * keysInSecond + (hash63(JSON.stringify([target, part, clashes])) % keysInSecond))
}

export function repostKey(did: string, subjectUri: string): string {
  return postKey(JSON.stringify([did, subjectUri]))
}

function hash63(text: string): bigint {
  return BigInt.asUintN(63, hash('sha256', text, 'buffer').readBigUInt64BE())
}

function encodeTid(value: bigint): string {
  const digits = value.toString(32).padStart(TID_LENGTH, '0')
  return Array.from(digits, (digit) => TID_ALPHABET[Number.parseInt(digit, 32)]).join('')
}
