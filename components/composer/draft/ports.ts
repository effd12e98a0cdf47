import type { Draft, DraftContent } from '@/lib/contract/drafts'
import type { DraftCopy } from './copy'

/** The post or series that a draft became. */
export interface Receipt {
  id: string
  /** It holds something other than what was just sent. */
  differs: boolean
}

export interface DraftServer {
  load(id: string): Promise<Draft | undefined>
  save(copy: DraftCopy, content: DraftContent): Promise<Draft>
  submit(copy: DraftCopy, request: DraftContent): Promise<Receipt>
  /** Compares a request with what already holds the draft's key. It creates nothing. */
  compare(copy: DraftCopy, request: DraftContent, usedBy: string): Promise<Receipt>
}

export interface JournalEntry {
  /** Each tab writes under its own, so two tabs on one draft both keep their text. */
  key: string
  copy: DraftCopy
  content: DraftContent
}

/** Keeps on this device whatever the server does not have yet. */
export interface Journal {
  write(entry: JournalEntry): void
  remove(key: string): void
}
