const graphemes = new Intl.Segmenter()

/** The beginning of a text on one line, never cut inside a character. */
export function excerpt(text: string, length: number): string {
  const kept: string[] = []
  for (const { segment } of graphemes.segment(text.replace(/\s+/g, ' ').trim())) {
    if (kept.length === length) return `${kept.join('').trimEnd()}…`
    kept.push(segment)
  }
  return kept.join('')
}
