import { createClient, Problem } from '@/lib/client'
import type { Media } from '@/lib/contract/media'

interface UploadInput {
  file: File
  signal: AbortSignal
  onProgress: (fraction: number) => void
}

export async function uploadFile(
  projectId: string,
  { file, signal, onProgress }: UploadInput,
): Promise<Media> {
  const client = createClient({ baseUrl: '', projectId, fetch: (url, init) => send(url, init, onProgress) })
  return (await client.uploadMedia({ file }, { signal })).media
}

/** `fetch` cannot tell how much of a body has gone. */
function send(url: string, init: RequestInit, onProgress: UploadInput['onProgress']): Promise<Response> {
  return new Promise((resolve, reject) => {
    init.signal?.throwIfAborted()
    const request = new XMLHttpRequest()
    request.open('POST', url)
    for (const [name, value] of new Headers(init.headers)) request.setRequestHeader(name, value)
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total)
    request.onload = () => resolve(new Response(request.responseText, { status: request.status }))
    request.onerror = () =>
      reject(new Problem('unavailable', 'The upload broke off. Check your connection and add it again.'))
    request.onabort = () => reject(init.signal?.reason)
    init.signal?.addEventListener('abort', () => request.abort())
    request.send(init.body as Blob)
  })
}
