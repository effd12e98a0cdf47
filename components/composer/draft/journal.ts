import type { Journal, JournalEntry } from './ports'

export interface BrowserJournal extends Journal {
  read(id: string): JournalEntry | undefined
  entries(): JournalEntry[]
}

export function browserJournal(projectId: string): BrowserJournal {
  const prefix = `tidings:draft:${projectId}:`
  const read = (id: string): JournalEntry | undefined =>
    JSON.parse(localStorage.getItem(prefix + id) ?? 'null') ?? undefined
  return {
    read,
    entries: () =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .flatMap((key) => read(key.slice(prefix.length)) ?? []),
    write(entry) {
      try {
        localStorage.setItem(prefix + entry.copy.id, JSON.stringify(entry))
      } catch {
        // A full store must not stop the typing, nor the saves to the server.
      }
    },
    remove: (id) => localStorage.removeItem(prefix + id),
  }
}
