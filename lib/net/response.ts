import { pipeline, type Readable, type Transform } from 'node:stream'
import { createBrotliDecompress, createUnzip } from 'node:zlib'
import type { Dispatcher } from 'undici'
import { unreachable } from './failures'

export const ACCEPTED_ENCODINGS = 'gzip, br'

const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
])
const BODILESS_STATUSES = new Set([204, 205, 304])

export interface BodyRules {
  url: URL
  maxBytes: number
  explain: (error: unknown) => unknown
}

function limitedStream(source: Readable, { url, maxBytes, explain }: BodyRules): ReadableStream<Uint8Array> {
  const chunks: AsyncIterator<Buffer> = source[Symbol.asyncIterator]()
  let received = 0
  return new ReadableStream({
    async pull(controller): Promise<void> {
      try {
        const { done, value } = await chunks.next()
        if (done) return controller.close()
        received += value.length
        if (received > maxBytes) {
          throw unreachable(url, `its answer is larger than ${maxBytes.toLocaleString('en')} bytes`)
        }
        controller.enqueue(value)
      } catch (error) {
        source.destroy()
        controller.error(explain(error))
      }
    },
    cancel(): void {
      source.destroy()
    },
  })
}

/** Turns undici's answer into a standard Response, decompressed and cut off at the size limit. */
export function toResponse(answer: Dispatcher.ResponseData, method: string, rules: BodyRules): Response {
  const headers = new Headers()
  for (const [name, values] of Object.entries(answer.headers)) {
    for (const value of [values ?? []].flat()) headers.append(name, value)
  }

  let body: ReadableStream<Uint8Array> | null = null
  if (method === 'HEAD' || BODILESS_STATUSES.has(answer.statusCode)) {
    void answer.body.dump()
  } else {
    const createDecoder = DECODERS.get(headers.get('content-encoding')?.toLowerCase() ?? '')
    if (createDecoder) {
      headers.delete('content-encoding')
      headers.delete('content-length')
    }
    // A failure destroys the decoder, and so reaches whoever reads it.
    body = limitedStream(
      createDecoder ? pipeline(answer.body, createDecoder(), () => {}) : answer.body,
      rules,
    )
  }

  const response = new Response(body, { status: answer.statusCode, headers })
  return Object.defineProperty(response, 'url', { value: rules.url.href })
}
