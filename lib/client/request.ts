import type { InputOf, Operation } from '@/lib/contract/operation'
import { API_PATH, type Operations, operations } from '@/lib/contract/operations'

export type Fields = Record<string, unknown>

/** The address of an operation, for an image or a download link. */
export function urlOf<Name extends keyof Operations>(
  name: Name,
  input: InputOf<Operations[Name]> & { projectId?: string },
): string {
  return splitInput(operations[name], input as Fields).url
}

/** Deals the fields of a call out to the path, the query and the body. */
export function splitInput(operation: Operation, input: Fields): { url: string; body?: BodyInit } {
  const { file, ...fields } = input
  const path = operation.path.replace(/:(\w+)/g, (_, name: string) => {
    const value = encodeURIComponent(String(fields[name]))
    delete fields[name]
    return value
  })
  const query = new URLSearchParams()
  for (const [name, value] of Object.entries(fields)) {
    if (operation.body && !operation.query?.shape[name]) continue
    for (const item of [value ?? []].flat()) query.append(name, String(item))
    delete fields[name]
  }
  return {
    url: `${API_PATH}${path}${query.size > 0 ? `?${query}` : ''}`,
    body: operation.body ? JSON.stringify(fields) : (file as Blob | undefined),
  }
}
