import type { Draft, DraftContent } from '@/lib/contract/drafts'
import { isRefused } from '@/lib/contract/problems'
import { sameJson } from '@/lib/core/same-json'
import { type Composition, isBlank, toComposition, toContent } from '../model/composition'
import { copyOf, type DraftCopy } from './copy'
import type { DraftServer, Journal, JournalEntry } from './ports'

/** One draft as this tab holds it. Every change is in the journal until the server has confirmed it. */
export class Replica {
  copy: DraftCopy
  composition: Composition
  private readonly key: string

  constructor(
    private readonly server: DraftServer,
    private readonly journal: Journal,
    { key, copy, content }: JournalEntry,
  ) {
    this.key = key
    this.copy = copy
    this.composition = toComposition(content)
    this.journalUnsaved()
  }

  get content(): DraftContent {
    return toContent(this.composition)
  }

  /** Choosing an account on an empty page does not make a draft. */
  get isUnsaved(): boolean {
    if (this.copy.unconfirmed) return true
    if (this.copy.revision === 0 && this.composition.parts.every(isBlank)) return false
    return !this.holds(this.copy.saved)
  }

  holds(content: DraftContent): boolean {
    return sameJson(this.content, toContent(toComposition(content)))
  }

  set(copy: DraftCopy, composition: Composition = this.composition): void {
    this.copy = copy
    this.composition = composition
    this.journalUnsaved()
  }

  adopt(draft: Draft): void {
    this.set(copyOf(draft), this.holds(draft.content) ? this.composition : toComposition(draft.content))
  }

  /** Saves the content as it is at the call. Returns undefined if someone else has saved in between. */
  async push(): Promise<Draft | undefined> {
    const { content, copy } = this
    if (copy.unconfirmed && !sameJson(copy.unconfirmed, content)) await this.send(copy.unconfirmed)
    return this.send(content)
  }

  journalUnsaved(): void {
    if (this.isUnsaved) this.journal.write({ key: this.key, copy: this.copy, content: this.content })
    else this.journal.remove(this.key)
  }

  private async send(content: DraftContent): Promise<Draft | undefined> {
    this.set({ ...this.copy, unconfirmed: content })
    try {
      const draft = await this.server.save(this.copy, content)
      this.set({ ...copyOf(draft), saved: content })
      return draft
    } catch (error) {
      if (!isRefused(error)) throw error
      this.set({ ...this.copy, unconfirmed: undefined })
      if (error.code === 'draft_conflict') return undefined
      throw error
    }
  }
}
