import { z } from 'zod'

export const idSchema = z.string().min(1).max(64)

export const nameSchema = z.string().trim().min(1, 'Give it a name.').max(100)

/** Input needs `Z` or an offset. Output is always UTC. */
export const instantSchema = z.iso
  .datetime({
    offset: true,
    abort: true,
    error: 'Use an RFC 3339 time with Z or an offset, such as 2027-03-01T09:00:00-05:00.',
  })
  .refine((instant) => {
    const year = new Date(instant).getUTCFullYear()
    return year >= 1970 && year < 2200
  }, 'The year must be between 1970 and 2199.')

export const httpUrlSchema = z
  .url({ protocol: /^https?$/, error: 'Use a full URL that begins with https:// or http://.' })
  .max(2048)

export const emptySchema = z.object({})

/** A query parameter that may be repeated. */
export function manyInQuery<Item extends z.ZodType>(
  item: Item,
): z.ZodType<z.output<Item>[], z.input<Item> | z.input<Item>[]> {
  const listed = (value: z.input<Item> | z.input<Item>[]): unknown[] => [value].flat()
  return z.preprocess(listed, z.array(item).max(100))
}

export const flagInQuery = z.union([z.boolean(), z.stringbool()], 'Use true or false.')

export const pageQuery = {
  limit: z.coerce.number<number>().int().min(1).max(500).default(50),
  cursor: z.string().max(200).optional().describe('The `nextCursor` of the page before.'),
}

export const nextCursorSchema = z.string().nullable().describe('Null on the last page.')

export const periodQuery = {
  from: instantSchema.optional().describe('Included.'),
  to: instantSchema.optional().describe('Not included.'),
}
