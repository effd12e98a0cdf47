import type { Draft, DraftContent } from '@/lib/contract/drafts'
import { isRefused, type Problem } from '@/lib/contract/problems'
import { type Composition, type Edit, toComposition } from '../model/composition'
import { changeSettings } from '../model/edits'
import { toRequest } from '../model/request'
import { copyOf, newCopy, successorId } from './copy'
import type { DraftServer, Journal, JournalEntry, Receipt } from './ports'
import { Replica } from './replica'

interface Status {
  submitting: boolean
  /** Why the last save failed. */
  saveFailure?: Problem | 'offline'
  /** Why the last submit failed. With `offline` it was never sent; with `unanswered` it may have arrived. */
  submitFailure?: Problem | 'offline' | 'unanswered'
  /** Someone else's version, which waits for a choice. */
  conflict?: Draft
  /** What the last draft became. If it `differs`, the edit lives on as the present draft. */
  receipt?: Receipt
}

export interface SessionState extends Status {
  composition: Composition
  /** Undefined while there is nothing that a reload would have to find again. */
  draftId: string | undefined
  unsaved: boolean
}

export type Resolution = 'mine' | 'theirs' | 'both'

const NOTHING = { accountIds: [], text: '' }

/** Takes one tab's drafts from the first key press to the post, one request at a time. It sets no timers. */
export class DraftSession {
  private readonly replica: Replica
  private readonly listeners = new Set<() => void>()
  private queue = Promise.resolve()
  /** On a slow line, calls to `sync` share the one that has not begun. */
  private waitingSync: Promise<void> | undefined
  private state: SessionState

  constructor(
    private readonly server: DraftServer,
    journal: Journal,
    opened: JournalEntry,
    /** What follows a post to these accounts. */
    private readonly blankFor: (accountIds: string[]) => DraftContent,
  ) {
    this.replica = new Replica(server, journal, opened)
    this.state = this.withReplica({ submitting: false })
  }

  getState = (): SessionState => this.state

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  edit = (edit: Edit): void => {
    this.replica.set(this.replica.copy, edit(this.replica.composition))
    this.update(isRefused(this.state.submitFailure) ? { submitFailure: undefined } : {})
  }

  /** Saves what is unsaved, and learns of what happened to the draft elsewhere. */
  sync = (): Promise<void> => {
    this.waitingSync ??= this.enqueue(async () => {
      this.waitingSync = undefined
      const { replica } = this
      try {
        const pushed = replica.isUnsaved && !this.state.conflict ? await replica.push() : undefined
        const draft = pushed ?? (this.state.draftId ? await this.server.load(replica.copy.id) : undefined)
        if (draft) await this.reconcile(draft)
        this.update({ saveFailure: undefined })
      } catch (error) {
        this.update({ saveFailure: isRefused(error) ? error : 'offline' })
      }
    })
    return this.waitingSync
  }

  /** Saves first, which proves that nobody else has changed or posted the draft, and then posts it. */
  submit = async (): Promise<void> => {
    if (this.state.submitting || this.state.conflict) return
    const { replica } = this
    const { id } = replica.copy
    const mayHaveArrived = this.state.submitFailure === 'unanswered'
    let silence: Status['submitFailure'] = mayHaveArrived ? 'unanswered' : 'offline'
    this.update({ submitting: true, submitFailure: undefined, receipt: undefined })
    await this.enqueue(async () => {
      // A sync ahead in the queue may have found the draft posted, and moved on to the next one.
      if (replica.copy.id !== id) return
      const { composition } = replica
      const pushed = await replica.push()
      if (!pushed || pushed.usedBy) {
        const draft = pushed ?? (await this.server.load(id))
        return draft && this.reconcile(draft)
      }
      silence = 'unanswered'
      this.update({ saveFailure: undefined })
      this.finish(await this.server.submit(replica.copy, toRequest(composition)), composition)
    }).catch((error) => this.update({ submitFailure: isRefused(error) ? error : silence }))
    this.update({ submitting: false })
  }

  resolve = async (resolution: Resolution): Promise<void> => {
    await this.enqueue(async () => {
      const { conflict } = this.state
      if (!conflict) return
      if (resolution === 'theirs') this.replica.adopt(conflict)
      else this.replica.set(resolution === 'mine' ? copyOf(conflict) : newCopy(NOTHING))
      this.update({ conflict: undefined })
    })
    await this.sync()
  }

  dismissReceipt = (): void => this.update({ receipt: undefined })

  /** For when the page closes: another tab may have taken this one's entry. */
  journalUnsaved = (): void => this.replica.journalUnsaved()

  /** A tab with nothing unsaved follows the others' changes, but never while it is about to post. */
  private async reconcile(draft: Draft): Promise<void> {
    const { replica } = this
    if (draft.revision !== replica.copy.revision) {
      const mayFollow = draft.usedBy || (!this.state.submitting && !this.state.conflict)
      const agrees = replica.holds(draft.content) || (mayFollow && !replica.isUnsaved)
      if (agrees) replica.adopt(draft)
      this.update({ conflict: agrees || draft.usedBy ? undefined : draft })
    }
    if (draft.usedBy) {
      const { copy, composition } = replica
      this.finish(await this.server.compare(copy, toRequest(composition), draft.usedBy), composition)
    }
  }

  private finish(receipt: Receipt, sent: Composition): void {
    const { replica } = this
    const differs = receipt.differs || replica.composition !== sent
    const { accountIds, replaces } = sent.settings
    if (differs) {
      const retarget = changeSettings({ replaces: replaces && receipt.id })
      replica.set(newCopy(NOTHING, successorId(replica.copy.id)), retarget(replica.composition))
    } else {
      replica.set(newCopy(NOTHING), toComposition(this.blankFor(accountIds)))
    }
    this.update({ receipt: { ...receipt, differs }, conflict: undefined, submitFailure: undefined })
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task)
    this.queue = done.catch(() => {})
    return done
  }

  private withReplica(status: Status): SessionState {
    const { copy, composition, isUnsaved: unsaved } = this.replica
    const isKept = copy.revision > 0 || unsaved || (status.submitting && !status.receipt)
    return { ...status, composition, unsaved, draftId: isKept ? copy.id : undefined }
  }

  private update(change: Partial<Status>): void {
    this.state = this.withReplica({ ...this.state, ...change })
    for (const listener of this.listeners) listener()
  }
}
