import { PassThrough, pipeline, Readable } from 'node:stream'
import { Busboy } from '@fastify/busboy'
import { MAX_UPLOAD_BYTES } from '@/lib/contract/media'
import { Problem } from '@/lib/contract/problems'
import type { Source } from './receive'

/** The largest file, and room for a form around it. */
const MAX_BODY_BYTES = MAX_UPLOAD_BYTES.video + 1_000_000

function unreadable(cause: unknown): Problem {
  if (cause instanceof Problem) return cause
  return new Problem('malformed_request', 'The upload is malformed or was cut short. Send it again.', {
    cause,
  })
}

/** Giving up does not cancel the body: that would close the connection before the refusal is sent. */
async function* bodyOf(request: Request): AsyncIterable<Uint8Array> {
  let bytes = 0
  try {
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      bytes += chunk.length
      if (bytes > MAX_BODY_BYTES)
        throw new Problem('too_large', 'The form is too large. Send one file at a time.')
      yield chunk
    }
  } catch (error) {
    throw unreadable(error)
  }
}

async function* fileField(request: Request, contentType: string): AsyncIterable<Uint8Array> {
  const output = new PassThrough()
  const body = Readable.from(bodyOf(request), { objectMode: false })
  const fail = (error: Error): void => void output.destroy(error)
  try {
    let files = 0
    const form = new Busboy({
      headers: { 'content-type': contentType },
      isPartAFile: (name) => name === 'file',
    })
    form.on('file', (_name, file) => {
      file.on('error', fail)
      if (++files === 1) file.pipe(output, { end: false })
      else fail(new Problem('invalid_media', 'The form holds several files. Send one at a time.'))
    })
    pipeline(body, form, (error) => {
      if (error) fail(error)
      else if (files === 0) fail(new Problem('invalid_media', 'Send the file in a form field named "file".'))
      else output.end()
    })
    yield* output
  } catch (error) {
    throw unreadable(error)
  } finally {
    body.destroy()
  }
}

/** The file of a request, as it arrives: the body itself, or the `file` field of a multipart form. */
export function uploadedFile(request: Request): Source {
  const contentType = request.headers.get('content-type') ?? ''
  if (/^multipart\/form-data/i.test(contentType)) return { chunks: fileField(request, contentType) }
  return { chunks: bodyOf(request), declaredBytes: Number(request.headers.get('content-length')) }
}
