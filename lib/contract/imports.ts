import { z } from 'zod'
import { flagInQuery, idSchema, manyInQuery, nextCursorSchema, pageQuery } from './fields'
import type { OperationTable } from './operation'
import { authorSchema } from './post'
import { timeZoneSchema } from './time-fields'

export const MAX_IMPORT_BYTES = 32 * 1024 * 1024
export const MAX_IMPORT_ROWS = 100_000

/** What a column can hold. `publishAt` is a date, with or without a time; `thread` is the further parts. */
export const importFields = [
  'text',
  'publishAt',
  'time',
  'timeZone',
  'id',
  'account',
  'media',
  'alt',
  'link',
  'thread',
  'ignore',
] as const
export type ImportField = (typeof importFields)[number]

/** The fields that several columns may hold. */
export const repeatableImportFields: readonly ImportField[] = ['media', 'alt', 'thread', 'ignore']

export const dateOrders = ['dmy', 'mdy'] as const
export type DateOrder = (typeof dateOrders)[number]

const rowNumberInQuery = z.coerce.number<number>().int().min(0)

const importQuerySchema = z.strictObject({
  accountId: manyInQuery(idSchema).optional().describe('For rows that name no account.'),
  timeZone: timeZoneSchema.optional().describe('For times that name no zone or offset.'),
  dateOrder: z.enum(dateOrders).optional().describe('For dates such as 03/04/2027: day or month first.'),
  dryRun: flagInQuery.optional().describe('Only show what would happen.'),
  replace: flagInQuery.optional().describe('Let changed rows replace their earlier posts.'),
  skipRow: manyInQuery(rowNumberInQuery).optional().describe('Rows to leave out.'),
  column: manyInQuery(z.enum(importFields))
    .optional()
    .describe('What each column holds, from left to right. Absent: found from the header.'),
  sheet: z.string().max(100).optional().describe('Of a workbook. Absent: the first with a known header.'),
  headerRow: rowNumberInQuery.optional().describe('The number of the header row, or 0 for none.'),
  name: z.string().max(255).optional().describe("The file's name, for the list of imports."),
  reference: z.string().max(64).optional().describe('Your own, to follow its progress in `GET /imports`.'),
})
export type ImportInput = z.output<typeof importQuerySchema>

export const importRowStatuses = [
  'new',
  'created',
  'unchanged',
  'changed',
  'replaced',
  'skipped',
  'invalid',
] as const
export type ImportRowStatus = (typeof importRowStatuses)[number]

const rowErrorSchema = z.object({
  path: z.string().describe("The column's header, or its letter."),
  message: z.string().describe('Names the row, the column and the cause.'),
})

const importRowSchema = z
  .object({
    row: z.int().describe('Its number as a spreadsheet shows it.'),
    text: z.string(),
    publishAt: z.string().nullable(),
    status: z
      .enum(importRowStatuses)
      .describe('A dry run says `new` for `created`. `changed` waits for `replace`, and is then `replaced`.'),
    errors: z.array(rowErrorSchema),
    placement: z.enum(['time', 'slot', 'draft']).describe('A row with no date takes a slot or is a draft.'),
    accountIds: z.array(z.string()),
    media: z.array(z.object({ url: z.string().describe("Or an upload's id."), alt: z.string() })).optional(),
    link: z.string().optional(),
    thread: z.array(z.string()).optional(),
    note: z.string().optional().describe('Something to know, such as a time that the clocks skip.'),
    postId: z.string().optional(),
    previous: z
      .object({ postId: z.string().nullable(), text: z.string(), publishAt: z.string().nullable() })
      .optional()
      .describe('What a changed row replaces: a post or, with no `postId`, a draft.'),
  })
  .meta({ id: 'ImportRow' })
export type ImportRow = z.infer<typeof importRowSchema>

const importSchema = z
  .object({
    id: z.string().describe('The `sourceId` of its posts.'),
    name: z.string().nullable(),
    status: z
      .enum(['running', 'finished', 'interrupted', 'undone'])
      .describe('To finish an interrupted import, send the file again.'),
    total: z.int().describe('Rows to be written.'),
    done: z.int(),
    author: authorSchema,
    createdAt: z.string(),
  })
  .meta({ id: 'Import' })
export type Import = z.infer<typeof importSchema>

const importColumnSchema = z.object({
  header: z.string().describe("Or the column's letter, if it has none."),
  field: z.enum(importFields),
  sample: z.string(),
})
export type ImportColumn = z.infer<typeof importColumnSchema>

const importResultSchema = z.object({
  import: importSchema.nullable().describe('Null for a dry run, and when there was nothing to write.'),
  sheet: z.string().nullable().describe('The sheet that was read. Null for CSV.'),
  otherSheets: z.array(z.string()),
  headerRow: z.int(),
  columns: z.array(importColumnSchema),
  dateOrder: z.enum(dateOrders).nullable().describe('Null when no date depends on it.'),
  counts: z.record(z.enum(importRowStatuses), z.int()),
  rows: z.array(importRowSchema),
})
export type ImportResult = z.infer<typeof importResultSchema>

const listImportsSchema = z.strictObject({ reference: z.string().max(64).optional(), ...pageQuery })
export type ListImportsInput = z.output<typeof listImportsSchema>

const undoneImportSchema = z.object({
  import: importSchema,
  cancelled: z.int().describe('Posts cancelled and drafts deleted by this call.'),
  restored: z.int().describe('Posts and drafts that the import had replaced, and that are back.'),
  kept: z.int().describe('Posts that had already gone out.'),
})
export type UndoneImport = z.infer<typeof undoneImportSchema>

export const importOperations = {
  createImport: {
    method: 'POST',
    path: '/imports',
    summary: 'Preview or import a CSV or XLSX file. Rows with errors are left out',
    access: 'write',
    query: importQuerySchema,
    upload: true,
    response: importResultSchema,
    repeatable: true,
  },
  listImports: {
    method: 'GET',
    path: '/imports',
    summary: 'List imports with their progress, newest first',
    access: 'read',
    query: listImportsSchema,
    response: z.object({ imports: z.array(importSchema), nextCursor: nextCursorSchema }),
  },
  undoImport: {
    method: 'POST',
    path: '/imports/:importId/undo',
    summary: 'Cancel the posts of an import that have not gone out, and bring back what it replaced',
    access: 'write',
    response: undoneImportSchema,
    repeatable: true,
  },
} as const satisfies OperationTable
