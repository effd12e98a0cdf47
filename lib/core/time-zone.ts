/** Asking `Intl` is slow, and a spreadsheet may ask about one name in every row. */
const answers = new Map<string, boolean>()
const MAX_ANSWERS = 1000

/** Only named zones: a bare offset would not follow summer time. */
export function isTimeZone(name: string): boolean {
  if (!/^[a-z][\w+/-]{0,63}$/i.test(name)) return false
  if (answers.size >= MAX_ANSWERS) answers.clear()
  const answer = answers.get(name) ?? isKnownToIntl(name)
  answers.set(name, answer)
  return answer
}

function isKnownToIntl(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone })
    return true
  } catch {
    return false
  }
}
