import { isSeriesId } from '@/components/posts/post-rules'
import { type Client, Problem } from '@/lib/client'
import type { DraftContent } from '@/lib/contract/drafts'
import type { DraftCopy } from './copy'
import type { DraftServer, Receipt } from './ports'

/** A video can take minutes to publish. The receipt follows it from here on. */
const WAIT_SECONDS = 3
const SAVE_TIMEOUT_MS = 15_000
/** Long enough for the server to fetch media that a draft names by URL. */
const SUBMIT_TIMEOUT_MS = 60_000

const within = (ms: number): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(ms) })

export function createDraftServer(api: Client): DraftServer {
  async function submit({ id, idempotencyKey }: DraftCopy, request: DraftContent): Promise<Receipt> {
    const { recurrence, ...body } = request
    const options = { ...within(SUBMIT_TIMEOUT_MS), headers: { Prefer: `wait=${WAIT_SECONDS}` } }
    if (!recurrence) {
      const { post, contentMismatch } = await api.createPost({ ...body, idempotencyKey }, options)
      return { id: post.id, differs: contentMismatch === true }
    }

    const { replaces, publishAt, slot, ...content } = body
    if (isSeriesId(replaces)) {
      // An update is safe to repeat and takes no key, so nothing else would retire the draft.
      await api.updateSeries({ ...content, recurrence, seriesId: replaces }, options)
      await api.deleteDraft({ draftId: id }, options).catch(unlessMissing)
      return { id: replaces, differs: false }
    }
    const created = await api.createSeries({ ...content, recurrence, idempotencyKey }, options)
    return { id: created.series.id, differs: created.contentMismatch === true }
  }

  return {
    submit,

    load: (draftId) =>
      api.getDraft({ draftId }, within(SAVE_TIMEOUT_MS)).then(({ draft }) => draft, unlessMissing),

    async save({ id: draftId, idempotencyKey, revision }, content) {
      const input = { draftId, idempotencyKey, revision, content }
      return (await api.saveDraft(input, within(SAVE_TIMEOUT_MS))).draft
    },

    /** A replay is the API's own comparison. Posts and series keep their keys apart, so it must be of that kind. */
    async compare(copy, request, usedBy) {
      const different = { id: usedBy, differs: true }
      if (isSeriesId(usedBy) !== Boolean(request.recurrence)) return different
      return submit(copy, request).catch((error) => {
        if (error instanceof Problem && error.status === 422) return different
        throw error
      })
    },
  }
}

function unlessMissing(error: unknown): undefined {
  if (error instanceof Problem && error.code === 'not_found') return undefined
  throw error
}
