import type { Command } from 'commander'
import { Problem } from '@/lib/contract/problems'

/** The API's fields that go by another name as options. */
const optionNames: Record<string, string> = {
  publishAt: 'at',
  slot: 'at',
  idempotencyKey: 'key',
  accountId: 'account',
  accountIds: 'account',
  q: 'search',
}

/** Words a refusal with the options that were typed, in place of the API's fields. */
export function nameOptions({ code, message, errors = [] }: Problem, command: Command): Problem {
  const detail = errors.reduce((text, { path }) => {
    const option = command.options.find((each) => each.attributeName() === (optionNames[path] ?? path))
    return option ? text.replace(`${path}: `, `${option.long}: `) : text
  }, message)
  return new Problem(code, detail)
}
