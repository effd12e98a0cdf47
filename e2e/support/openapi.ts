import { Ajv2020 } from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import { expect } from 'vitest'
import type { ApiDocument } from '@/components/reference/document'

export interface Exchange {
  method: string
  url: string
  requestBody: unknown
  response: Response
}

const escaped = (key: string): string => encodeURIComponent(key.replaceAll('/', '~1'))

/** Judges traffic by the served document alone, with a validator that knows nothing of zod. */
export class DocumentChecker {
  readonly document: ApiDocument
  readonly #ajv = new Ajv2020({ strict: false, allErrors: true })

  constructor(document: ApiDocument) {
    this.document = document
    addFormats(this.#ajv).addSchema(document, 'api')
  }

  /** What is wrong with a value, by the JSON schema of the request or answer that these keys lead to. */
  faultsOf(keys: string[], value: unknown, mediaType = 'application/json'): unknown[] {
    const pointer = [...keys, 'content', mediaType, 'schema'].map(escaped).join('/')
    const validate = this.#ajv.getSchema(`api#/${pointer}`)
    if (!validate) return [`The document has no ${mediaType} at ${keys.join(' ')}.`]
    return validate(value) ? [] : (validate.errors ?? [])
  }

  async expectDescribed(
    operationId: string,
    { method, url, requestBody, response }: Exchange,
  ): Promise<void> {
    const verb = method.toLowerCase()
    const [path = '', methods] =
      Object.entries(this.document.paths).find(([, item]) => item[verb]?.operationId === operationId) ?? []
    const pattern = new RegExp(`^${this.document.servers[0].url}${path.replace(/\{\w+\}/g, '[^/]+')}$`)
    expect(new URL(url).pathname).toMatch(pattern)

    const keys = ['paths', path, verb]
    const described = methods?.[verb]
    const mediaType = response.headers.get('content-type')?.replace(/;.*/, '') ?? ''
    const status = String(response.status)
    if (typeof requestBody === 'string')
      expect(this.faultsOf([...keys, 'requestBody'], JSON.parse(requestBody))).toEqual([])
    expect(described?.parameters?.map(({ name }) => name) ?? []).toEqual(
      expect.arrayContaining([...new URL(url).searchParams.keys()]),
    )

    if (!response.ok) {
      const problem = described?.responses[`${status[0]}XX`]?.$ref?.split('/').slice(1) ?? []
      expect(this.faultsOf(problem, await response.json(), mediaType)).toEqual([])
    } else if (mediaType === 'application/json') {
      expect(this.faultsOf([...keys, 'responses', status], await response.json())).toEqual([])
    } else {
      const [fileType] = Object.keys(described?.responses[status]?.content ?? {})
      expect([mediaType, '*/*']).toContain(fileType)
    }
  }
}
