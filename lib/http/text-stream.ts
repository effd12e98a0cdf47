import { Readable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'

/** A body that is made as the client takes it, giving way to other work after each piece. */
export function textStream(pieces: AsyncIterable<string> | Iterable<string>): ReadableStream<Uint8Array> {
  async function* encoded(): AsyncGenerator<Uint8Array> {
    for await (const piece of pieces) {
      yield Buffer.from(piece)
      await setImmediate()
    }
  }
  return Readable.toWeb(Readable.from(encoded(), { objectMode: false })) as ReadableStream<Uint8Array>
}
