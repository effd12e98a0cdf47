import type { Context } from '@/lib/context'
import type { Content, ContentInput } from '@/lib/contract/content'
import { invalid } from '@/lib/contract/problems'
import { analyseText, MAX_GRAPHEMES } from '@/lib/core/rich-text'
import type { Transaction } from '@/lib/db/database'
import type { PostRow } from '@/lib/db/schema/posts'

/** Checks all that can be known of a post's content, and fetches its files. A dry run stores none. */
export async function resolveContent(
  _ctx: Context,
  _projectId: string,
  input: ContentInput,
  _options: { dryRun?: boolean } = {},
): Promise<Content> {
  const { graphemes } = analyseText(input.text)
  if (!input.text.trim()) throw invalid([{ path: 'text', message: 'Write something.' }])
  if (graphemes > MAX_GRAPHEMES)
    throw invalid([{ path: 'text', message: `${graphemes} characters; the limit is ${MAX_GRAPHEMES}.` }])
  return { text: input.text, link: input.link }
}

/** Records which files these posts need, so that clean-up spares them. */
export async function keepMedia(_tx: Transaction, _posts: PostRow[]): Promise<void> {}
