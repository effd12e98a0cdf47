import type { Context } from '@/lib/context'
import type { ExportPostsInput } from '@/lib/contract/exports'
import type { Post } from '@/lib/contract/post'
import { joinValues } from '@/lib/spreadsheets/cell-text'
import { NO_LINK } from '@/lib/spreadsheets/read-row'
import { type CsvRecord, writeCsv } from '@/lib/spreadsheets/write-csv'
import type { Actor } from '../actor'
import { toRowContent } from '../imports/row-content'
import { listPosts } from '../posts/list'
import { loadHandles } from './handles'

/** An import reads the columns up to `thread`, and passes over the rest. */
const HEADER = [
  'id',
  'text',
  'publishAt',
  'account',
  'media',
  'alt',
  'link',
  'thread',
  'status',
  'onBluesky',
  'error',
]
const PAGE = 100

export function exportPosts(ctx: Context, actor: Actor, input: ExportPostsInput): AsyncIterable<string> {
  return writeCsv(HEADER, pages(ctx, actor, input))
}

async function* pages(ctx: Context, actor: Actor, input: ExportPostsInput): AsyncGenerator<CsvRecord[]> {
  const handles = await loadHandles(ctx, actor)
  let cursor: string | undefined
  do {
    const { posts, nextCursor } = await listPosts(ctx, actor, {
      ...input,
      order: 'asc',
      limit: PAGE,
      cursor,
    })
    // Asking for every other status would cost a scan for each, on every page.
    const wanted = input.status ? posts : posts.filter(({ status }) => status !== 'cancelled')
    yield wanted.map((post) => toRecord(post, handles))
    cursor = nextCursor ?? undefined
  } while (cursor)
}

function toRecord(post: Post, handles: Map<string, string>): CsvRecord {
  const { text, media, link, thread } = toRowContent(post)
  const standing = post.targets.filter(({ status, deletedAt }) => status === 'published' && !deletedAt)
  return [
    post.id,
    text,
    post.dueAt,
    post.targets.map(({ accountId }) => handles.get(accountId)).join(' '),
    joinValues(media.map(({ url }) => url)),
    joinValues(media.map(({ alt }) => alt)),
    link === null ? NO_LINK : (link ?? ''),
    joinValues(thread),
    post.status,
    standing.map(({ url }) => url).join(' '),
    [...new Set(post.targets.flatMap(({ error }) => error?.message ?? []))].join(' '),
  ]
}
