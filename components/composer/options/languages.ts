const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' })
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz']

export function browserLanguage(): string {
  return navigator.language.replace(/-.*/, '')
}

export function languageName(code: string): string {
  try {
    return names.of(code) ?? code
  } catch {
    // Bluesky takes some tags that Intl refuses, such as i-klingon.
    return code
  }
}

/** Each two-letter code that the browser has a name for, without the retired ones, in the order of the names. */
export function listLanguages(): string[] {
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => names.of(code) && Intl.getCanonicalLocales(code)[0] === code)
    .sort((left, right) => languageName(left).localeCompare(languageName(right)))
}
