import { paced } from '@/lib/async/pacing'
import type { DateOrder } from '@/lib/contract/imports'
import { Problem } from '@/lib/contract/problems'
import { orderShownBy } from './dates'
import type { Layout } from './layout'
import { quote } from './sheet'

/** The order that was given, or else the one that the file proves. It is never guessed. */
export async function settleDateOrder(
  { columns, body }: Layout,
  given: DateOrder | undefined,
): Promise<DateOrder | null> {
  const index = columns.findIndex(({ field }) => field === 'publishAt')
  const examples: { [Order in DateOrder | 'either']?: string } = {}
  for await (const { number, cells } of paced(body)) {
    const cell = cells[index] ?? ''
    const order = orderShownBy(cell)
    if (order) examples[order] ??= `${quote(cell)} in row ${number}`
  }

  const { dmy, mdy, either } = examples
  if (!dmy && !mdy && !either) return null
  if (given) return given
  if (dmy && !mdy) return 'dmy'
  if (mdy && !dmy) return 'mdy'
  const cause = dmy
    ? `${dmy} has the day first, but ${mdy} has the month first`
    : `${either} could have the day or the month first`
  // The field's error holds the evidence alone, for a client that asks in its own words.
  throw new Problem(
    'ambiguous_dates',
    `${cause}. Set the date order to dmy (day first) or mdy (month first).`,
    {
      errors: [{ path: 'dateOrder', message: `${cause}.` }],
    },
  )
}
