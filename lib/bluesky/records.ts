import { cidForLex } from '@atproto/lex-cbor'
import { type JsonValue, jsonToLex } from '@atproto/lex-json'
import { z } from 'zod'
import { type Content, type Part, partsOf } from '@/lib/contract/content'
import { parsePostUrl } from '@/lib/core/post-url'
import { analyseText, type Span } from '@/lib/core/rich-text'
import { buildEmbed, prepared } from './embeds'
import type { Preparation } from './preparation'
import type { NewRecord } from './repo'

export const POST_COLLECTION = 'app.bsky.feed.post'
export const POSTGATE_COLLECTION = 'app.bsky.feed.postgate'
export const THREADGATE_COLLECTION = 'app.bsky.feed.threadgate'

const REPLY_RULES = { mentioned: 'mentionRule', following: 'followingRule', followers: 'followerRule' }

interface RecordsInput {
  did: string
  recordKeys: [string, ...string[]]
  content: Content
  preparation: Preparation
  createdAt: Date
}

export function postUri(did: string, rkey: string): string {
  return `at://${did}/${POST_COLLECTION}/${rkey}`
}

function featureOf({ kind, value }: Span, { mentions }: Preparation): object | null {
  const $type = `app.bsky.richtext.facet#${kind}`
  if (kind === 'link') return { $type, uri: value }
  if (kind === 'tag') return { $type, tag: value }
  const did = prepared(mentions?.[value])
  return did ? { $type, did } : null
}

function bodyOf(part: Part, index: number, { content, preparation }: RecordsInput): object {
  const { text, spans } = analyseText(part.text)
  const facets = spans.flatMap((span) => {
    const feature = featureOf(span, preparation)
    return feature ? { index: { byteStart: span.byteStart, byteEnd: span.byteEnd }, features: [feature] } : []
  })
  const embed = buildEmbed(part, index, preparation)
  const langs = [...new Set(content.langs)]
  const values = Array.from(new Set(content.labels), (val) => ({ val }))
  return {
    text,
    ...(facets.length > 0 && { facets }),
    ...(embed && { embed }),
    ...(langs.length > 0 && { langs }),
    ...(values.length > 0 && { labels: { $type: 'com.atproto.label.defs#selfLabels', values } }),
  }
}

/** The rules of a part's gates, by collection. Who may reply is set once, on the thread's first post. */
function gatesOf({ replyGate, allowQuotes }: Content, index: number): [string, object][] {
  const gates: [string, object][] = []
  if (replyGate && index === 0) {
    const allow = Array.from(new Set(replyGate), (who) => ({
      $type: `${THREADGATE_COLLECTION}#${REPLY_RULES[who]}`,
    }))
    gates.push([THREADGATE_COLLECTION, { allow }])
  }
  if (allowQuotes === false) {
    gates.push([POSTGATE_COLLECTION, { embeddingRules: [{ $type: `${POSTGATE_COLLECTION}#disableRule` }] }])
  }
  return gates
}

/** The records of a target's one commit. The first is the post itself. */
export async function buildRecords(input: RecordsInput): Promise<[NewRecord, ...NewRecord[]]> {
  const { did, recordKeys, content, preparation } = input
  const parts = partsOf<Part>(content)
  const records: NewRecord[] = []
  let reply = content.replyTo ? prepared(preparation.reply) : undefined

  for (const [index, part] of parts.entries()) {
    const rkey = prepared(recordKeys[index])
    const uri = postUri(did, rkey)
    // A millisecond apart, so that feeds keep the parts in order.
    const createdAt = new Date(input.createdAt.getTime() + index).toISOString()
    const value = {
      $type: POST_COLLECTION,
      ...bodyOf(part, index, input),
      ...(reply && { reply }),
      createdAt,
    }
    records.push({ collection: POST_COLLECTION, rkey, value })
    for (const [collection, rules] of gatesOf(content, index)) {
      records.push({ collection, rkey, value: { $type: collection, post: uri, ...rules, createdAt } })
    }
    if (index === parts.length - 1) break
    // The next part is in the same commit, so the PDS cannot be asked for this one's CID.
    const parent = { uri, cid: String(await cidForLex(jsonToLex(value as object as JsonValue))) }
    reply = { root: reply?.root ?? parent, parent }
  }
  return records as [NewRecord, ...NewRecord[]]
}

const parentSchema = z.object({ parent: z.object({ uri: z.string() }) })

/** Whether a record found under our key is ours. After a restore there may be no preparation to go by. */
export function isOurPost(
  found: Record<string, unknown>,
  content: Content,
  preparation: Preparation | null,
): boolean {
  if (found.text !== analyseText(content.text).text) return false
  const parent = parentSchema.safeParse(found.reply).data?.parent.uri
  if (!parent || !content.replyTo) return !parent && !content.replyTo
  if (preparation?.reply) return parent === preparation.reply.parent.uri
  return parsePostUrl(parent)?.rkey === parsePostUrl(content.replyTo)?.rkey
}
