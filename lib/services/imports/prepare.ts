import { eq } from 'drizzle-orm'
import { eachUntilFailure } from '@/lib/async/each-until-failure'
import type { ContentInput } from '@/lib/contract/content'
import { posts } from '@/lib/db/schema/posts'
import { type PostPlan, planPost } from '../posts/plan'
import { resolveContent } from '../posts/resolve-content'
import { refuse } from './check'
import { type Entry, importKey } from './entry'
import { overlay } from './overlay'
import type { Writing } from './write'

const ROWS_AT_ONCE = 4

export interface Prepared {
  entry: Entry
  /** Absent for a draft. */
  plan?: PostPlan
}

/** Fetches the rows' media and plans their posts. A row that fails here is marked and left out. */
export async function prepareBatch(writing: Writing, batch: Entry[]): Promise<Prepared[]> {
  const plans = new Map<Entry, PostPlan>()
  await eachUntilFailure(batch, ROWS_AT_ONCE, async (entry) => {
    try {
      if (entry.publishAt) plans.set(entry, await planEntry(writing, entry))
    } catch (error) {
      refuse(entry, writing.columns, error)
    }
  })
  return batch
    .filter(({ status }) => status !== 'invalid')
    .map((entry) => ({ entry, plan: plans.get(entry) }))
}

async function planEntry(
  { ctx, actor, importId, mediaIds, columns }: Writing,
  entry: Entry,
): Promise<PostPlan> {
  const { audience, publishAt, earlier } = entry
  const [old] = earlier?.post ? await ctx.db.select().from(posts).where(eq(posts.id, earlier.post.id)) : []
  const input = withKnownMedia(old ? overlay(old.content, entry.content, columns) : entry.content, mediaIds)
  const content = await resolveContent(ctx, actor.projectId, input)
  for (const [index, { id }] of content.media?.entries() ?? []) {
    const url = input.media?.[index]?.url
    if (url) mediaIds.set(url, id)
  }
  return planPost(actor, {
    audience,
    content,
    publishAt,
    idempotencyKey: importKey(entry),
    maxDelaySeconds: old?.maxDelaySeconds,
    sourceId: importId,
  })
}

function withKnownMedia(content: ContentInput, mediaIds: Map<string, string>): ContentInput {
  const media = content.media?.map((file) => {
    const id = file.url && mediaIds.get(file.url)
    return id ? { id, alt: file.alt } : file
  })
  return { ...content, media }
}
