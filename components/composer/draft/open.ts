import type { Account, Client } from '@/lib/client'
import { toContentInput } from '@/lib/contract/content'
import type { DraftContent } from '@/lib/contract/drafts'
import { instantSchema } from '@/lib/contract/fields'
import type { Post } from '@/lib/contract/post'
import { defaultsOf } from '../model/defaults'
import { browserLanguage } from '../options/languages'
import { timingFor } from '../timing/timing'
import { copyOf, newCopy } from './copy'
import { type BrowserJournal, newJournalKey } from './journal'
import type { JournalEntry } from './ports'

export const LAST_ACCOUNTS_KEY = 'tidings:last-accounts'

interface Sources {
  api: Client
  journal: BrowserJournal
  accounts: Account[]
}

/** The draft that an address of the composer stands for. */
export async function openDraft(params: URLSearchParams, sources: Sources): Promise<JournalEntry> {
  const draftId = params.get('draft')
  if (!draftId) {
    const content = await startingContent(params, sources)
    return { key: newJournalKey(), copy: newCopy(content), content }
  }
  const unsaved = sources.journal.take(draftId, params.get('version'))
  if (unsaved) return unsaved
  const { draft } = await sources.api.getDraft({ draftId })
  return { key: newJournalKey(), copy: copyOf(draft), content: draft.content }
}

export function blankDraft(accounts: Account[], accountIds: string[]): DraftContent {
  return { text: '', accountIds, ...defaultsOf(accounts, accountIds, browserLanguage()) }
}

export function draftOfPost(post: Post): DraftContent {
  const accountIds = post.targets.map(({ accountId }) => accountId)
  return { ...toContentInput(post), accountIds, maxDelaySeconds: post.maxDelaySeconds }
}

async function startingContent(params: URLSearchParams, { api, accounts }: Sources): Promise<DraftContent> {
  const postId = params.get('edit') ?? params.get('duplicate')
  if (postId) {
    const { post } = await api.getPost({ postId })
    const edit = params.has('edit') && { replaces: post.id, publishAt: post.publishAt ?? undefined }
    return { ...draftOfPost(post), ...edit }
  }

  const seriesId = params.get('series')
  if (seriesId) {
    const { series } = await api.getSeries({ seriesId })
    const { accountIds, recurrence } = series
    const maxDelaySeconds = series.maxDelaySeconds ?? undefined
    return { ...toContentInput(series), accountIds, recurrence, maxDelaySeconds, replaces: series.id }
  }

  const accountIds = startingAccounts(params, accounts)
  const publishAt = instantSchema.safeParse(params.get('at')).data
  const timing = params.has('repeat') ? timingFor('repeat', { publishAt }) : { publishAt }
  return { ...blankDraft(accounts, accountIds), ...timing }
}

function startingAccounts(params: URLSearchParams, accounts: Account[]): string[] {
  const wanted = params.has('account')
    ? params.getAll('account')
    : localStorage.getItem(LAST_ACCOUNTS_KEY)?.split(' ')
  const found = accounts.filter(({ id }) => wanted?.includes(id))
  return (found.length > 0 ? found : accounts.slice(0, 1)).map(({ id }) => id)
}
