import { eachUntilFailure } from '@/lib/async/each-until-failure'
import type { Context } from '@/lib/context'
import { type ContentInput, mediaIdsOf, type PartInput, partsOf } from '@/lib/contract/content'
import { invalid, Problem } from '@/lib/contract/problems'
import { partPath } from '@/lib/core/content-rules'
import { HOUR } from '@/lib/core/durations'
import type { MediaFacts, ReceivedFile } from '@/lib/media/receive'
import { fetchMedia } from './fetch'
import { findMedia } from './get'
import { storeMedia } from './store'

const FETCHES_AT_ONCE = 4
/** Its post holds it within moments, or was refused. A twin request may want it, so it cannot go at once. */
const KEEP_FETCHED = HOUR

/** The files that some content names, each under its id or its URL. Those fetched are not stored until asked. */
interface GatheredFiles extends AsyncDisposable {
  facts: Map<string, MediaFacts>
  /** Gives the id that each URL got. */
  store(): Promise<Map<string, string>>
}

/** The path of each URL's first mention. */
function urlsOf(input: ContentInput): Map<string, string> {
  const urls = new Map<string, string>()
  for (const [part, { media = [] }] of partsOf<PartInput>(input).entries()) {
    for (const [index, { url }] of media.entries()) {
      if (url && !urls.has(url)) urls.set(url, partPath(part, `media.${index}.url`))
    }
  }
  return urls
}

export async function gatherFiles(
  ctx: Context,
  projectId: string,
  input: ContentInput,
): Promise<GatheredFiles> {
  const facts = new Map<string, MediaFacts>(await findMedia(ctx.db, projectId, mediaIdsOf(input)))
  const fetched = new Map<string, ReceivedFile>()
  const dispose = async (): Promise<void> => {
    for (const file of fetched.values()) await file[Symbol.asyncDispose]()
  }

  await eachUntilFailure(urlsOf(input), FETCHES_AT_ONCE, async ([url, path]) => {
    const file = await fetchMedia(ctx, url).catch((error: unknown) => {
      throw error instanceof Problem ? invalid([{ path, message: error.message }], error.code) : error
    })
    fetched.set(url, file)
    facts.set(url, file.facts)
  }).catch(async (error: unknown) => {
    await dispose()
    throw error
  })

  async function store(): Promise<Map<string, string>> {
    const ids = new Map<string, string>()
    for (const [url, file] of fetched) ids.set(url, (await storeMedia(ctx, projectId, file, KEEP_FETCHED)).id)
    return ids
  }
  return { facts, store, [Symbol.asyncDispose]: dispose }
}
