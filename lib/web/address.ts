/** Changes the address's query without a new entry in the history. An empty value removes its parameter. */
export function setQuery(changes: Record<string, string>): void {
  const url = new URL(location.href)
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value)
    else url.searchParams.delete(name)
  }
  history.replaceState(null, '', url)
}
