import { join } from 'node:path'
import { API_PATH } from '@/lib/contract/operations'

export const FIXTURES: string = join(import.meta.dirname, 'fixtures')

export interface Fixture {
  apiKey: string
  /** A `POST /posts` that the data has seen. */
  request: object
  mediaId: string
  mediaBytes: number
  /** By path. */
  answers: Record<string, object>
}

export async function answerTo(url: string, apiKey: string, path: string): Promise<object> {
  const response = await fetch(url + API_PATH + path, { headers: { authorization: `Bearer ${apiKey}` } })
  if (!response.ok) throw new Error(`${path} answered ${await response.text()}`)
  return response.json()
}
