import { newId } from '@/lib/core/ids'
import type { Journal, JournalEntry } from './ports'

export interface BrowserJournal extends Journal {
  entries(): JournalEntry[]
  /**
   * The unsaved text of a draft: that with this key, or else this tab's own, or else any. It moves to a new key,
   * since the tab that wrote it may still be open and write again.
   */
  take(draftId: string, key: string | null): JournalEntry | undefined
}

/** In `sessionStorage`, which belongs to one tab and outlives a reload. */
const OWN_KEY = 'tidings:own-draft'

export function newJournalKey(): string {
  return newId('req')
}

export function browserJournal(projectId: string): BrowserJournal {
  const prefix = `tidings:draft:${projectId}:`
  const remove = (key: string): void => localStorage.removeItem(prefix + key)

  function write({ key, ...entry }: JournalEntry): void {
    try {
      localStorage.setItem(prefix + key, JSON.stringify(entry))
      sessionStorage.setItem(OWN_KEY, key)
    } catch {
      // A full store must not stop the typing, nor the saves to the server.
    }
  }

  function entries(): JournalEntry[] {
    return Object.entries<string>(localStorage)
      .filter(([name]) => name.startsWith(prefix))
      .sort()
      .map(([name, stored]) => ({ ...JSON.parse(stored), key: name.slice(prefix.length) }))
  }

  function take(draftId: string, key: string | null): JournalEntry | undefined {
    const versions = entries().filter(({ copy }) => copy.id === draftId)
    const wanted = key ?? sessionStorage.getItem(OWN_KEY)
    const entry = versions.find((each) => each.key === wanted) ?? versions[0]
    if (!entry) return undefined
    const taken = { ...entry, key: newJournalKey() }
    remove(entry.key)
    write(taken)
    return taken
  }

  return { write, remove, entries, take }
}
