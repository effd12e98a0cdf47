/** Asking `Intl` is slow, and a spreadsheet may name its zone in every row. */
const known = new Set<string>()

/** Only named zones: a bare offset would not follow summer time. */
export function isTimeZone(name: string): boolean {
  if (!/^[a-z][\w+/-]*$/i.test(name)) return false
  if (known.has(name.toLowerCase())) return true
  try {
    new Intl.DateTimeFormat('en', { timeZone: name })
  } catch {
    return false
  }
  known.add(name.toLowerCase())
  return true
}
