import type { Readable } from 'node:stream'
import { AwsV4Signer } from 'aws4fetch'
import { DomUtils, parseDocument } from 'htmlparser2'
import { type Dispatcher, request } from 'undici'
import type { S3Config } from '@/lib/config'
import type { FileStore, StoredFile } from './file-store'

interface S3Request {
  method: 'GET' | 'PUT' | 'DELETE'
  /** Below the bucket. */
  path: string
  headers?: Record<string, string>
  body?: Readable | Uint8Array
}

type XmlNodes = Parameters<typeof DomUtils.getElementsByTagName>[1]

const SILENCE_TIMEOUT_MS = 30_000

function textOf(tag: string, within: XmlNodes): string {
  return DomUtils.textContent(DomUtils.getElementsByTagName(tag, within, true, 1))
}

async function readXml({ body }: Dispatcher.ResponseData): Promise<XmlNodes> {
  return parseDocument(await body.text(), { xmlMode: true })
}

/** Any S3-compatible store, addressed by path. */
export function createS3Store({ endpoint, bucket, ...credentials }: S3Config): FileStore {
  /** Undefined when there is no such key. */
  async function send({
    method,
    path,
    headers,
    body,
  }: S3Request): Promise<Dispatcher.ResponseData | undefined> {
    const url = `${endpoint}/${bucket}${path}`
    // For S3 the signer leaves the payload unsigned, which is what lets it stream.
    const signed = await new AwsV4Signer({ ...credentials, service: 's3', method, url, headers }).sign()
    const answer = await request(signed.url, {
      method,
      headers: signed.headers,
      body,
      headersTimeout: SILENCE_TIMEOUT_MS,
      bodyTimeout: SILENCE_TIMEOUT_MS,
    })
    if (answer.statusCode < 300) return answer
    const code = textOf('Code', await readXml(answer))
    if (code === 'NoSuchKey' && method !== 'PUT') return undefined
    throw new Error(`The S3 bucket ${bucket} answered ${method} with ${answer.statusCode} ${code}.`)
  }

  const pathOf = (key: string): string => `/${encodeURIComponent(key)}`

  return {
    async put(key, body, size): Promise<void> {
      const answer = await send({
        method: 'PUT',
        path: pathOf(key),
        headers: { 'content-length': `${size}` },
        body,
      })
      await answer?.body.dump()
    },

    async get(key, range): Promise<Readable | undefined> {
      const headers = range && { range: `bytes=${range.start}-${range.end}` }
      return (await send({ method: 'GET', path: pathOf(key), headers }))?.body
    },

    async delete(key): Promise<void> {
      await (await send({ method: 'DELETE', path: pathOf(key) }))?.body.dump()
    },

    async *list(): AsyncIterable<StoredFile> {
      let token = ''
      do {
        const query = new URLSearchParams({ 'list-type': '2', delimiter: '/' })
        if (token) query.set('continuation-token', token)
        const answer = await send({ method: 'GET', path: `?${query}` })
        const page = answer ? await readXml(answer) : []
        for (const entry of DomUtils.getElementsByTagName('Contents', page)) {
          const modifiedAt = new Date(textOf('LastModified', entry))
          yield { key: textOf('Key', entry), size: Number(textOf('Size', entry)), modifiedAt }
        }
        token = textOf('NextContinuationToken', page)
      } while (token)
    },
  }
}
