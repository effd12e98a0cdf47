import type { z } from 'zod'

/** Rights within a project, weakest first. Each includes those before it. */
export const accessLevels = ['read', 'write', 'manage', 'own'] as const
export type AccessLevel = (typeof accessLevels)[number]

/** One call of the API. Routing, validation, OpenAPI and the typed client are all made from these. */
export interface Operation {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  /** Below `/api/v1`, with `:name` for each parameter. */
  path: string
  summary: string
  /** `user` is a signed-in person, in no particular project. */
  access: 'public' | 'user' | AccessLevel
  query?: z.ZodObject
  body?: z.ZodObject
  /** The request body is a file, which the handler reads for itself. */
  upload?: true
  /** The JSON answer, or the media type of a file. */
  response: z.ZodType | string
  /** The statuses of success, the usual one first. Without this, 200. */
  statuses?: readonly number[]
  /** Repeating the call changes nothing more, so clients may retry it. Every GET is. */
  repeatable?: true
}

export type OperationTable = Record<string, Operation>

type PathInput<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Record<Name, string> & PathInput<Rest>
  : Path extends `${string}:${infer Name}`
    ? Record<Name, string>
    : unknown

/** What a client passes: path parameters, query and body in one object. */
export type InputOf<Op extends Operation> = PathInput<Op['path']> &
  (Op extends { query: z.ZodType } ? z.input<Op['query']> : unknown) &
  (Op extends { body: z.ZodType } ? z.input<Op['body']> : unknown) &
  (Op extends { upload: true } ? { file: Blob } : unknown)

/** The same, as a handler gets it after validation. */
export type ParsedInputOf<Op extends Operation> = PathInput<Op['path']> &
  (Op extends { query: z.ZodType } ? z.output<Op['query']> : unknown) &
  (Op extends { body: z.ZodType } ? z.output<Op['body']> : unknown)

export type ResultOf<Op extends Operation> = Op['response'] extends z.ZodType
  ? z.output<Op['response']>
  : Response
