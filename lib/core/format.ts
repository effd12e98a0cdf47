const LOCALE = 'en'

const numbers = new Intl.NumberFormat(LOCALE)
const lists = new Intl.ListFormat(LOCALE)

export function formatNumber(value: number): string {
  return numbers.format(value)
}

/** "1 post", "1,200 posts". */
export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`
}

export function formatList(items: string[]): string {
  return lists.format(items)
}
