interface Mention {
  /** Where its `@` stands, and where the word ends, which may be past the caret. */
  start: number
  end: number
  query: string
}

/** The mention that is being typed at the caret. */
export function mentionAt(text: string, caret: number): Mention | undefined {
  const query = /(?:^|[\s(])@([a-z0-9.-]{1,253})$/i.exec(text.slice(0, caret))?.[1]
  if (!query) return undefined
  const tail = /^(?:\.?[a-z0-9-])*/i.exec(text.slice(caret))?.[0] ?? ''
  return { start: caret - query.length - 1, end: caret + tail.length, query: query.toLowerCase() }
}
