import { type Draft, type DraftContent, defaultDraftKey } from '@/lib/contract/drafts'
import { newId } from '@/lib/core/ids'

/** What this tab knows of the server's draft. */
export interface DraftCopy {
  id: string
  idempotencyKey: string
  /** 0 until the server has it. */
  revision: number
  /** The content at that revision. Whatever differs from it is unsaved. */
  saved: DraftContent
  /** A save that got no answer. It is sent again before any other, or it would look like someone else's. */
  unconfirmed?: DraftContent
}

export function copyOf({ id, idempotencyKey, revision, content }: Draft): DraftCopy {
  return { id, idempotencyKey, revision, saved: content }
}

export function newCopy(saved: DraftContent, id: string = newId('drf')): DraftCopy {
  return { id, idempotencyKey: defaultDraftKey(id), revision: 0, saved }
}

/**
 * The id of the draft that takes over an edit once this one has been posted. It is derived, so that two tabs
 * holding the same edit meet on one new draft and cannot post it twice.
 */
export function successorId(id: string): string {
  const [, base = id, version = '1'] = /^(.+)_v(\d{1,9})$/.exec(id) ?? []
  return `${base.slice(0, 50)}_v${Number(version) + 1}`
}
