import { type Column, type SQL, sql } from 'drizzle-orm'

/** The beginning of the text in a column of content. */
export function excerptOf(content: Column): SQL<string> {
  return sql`left(${content} ->> 'text', 120)`
}
