import type { Context } from '@/lib/context'
import { type Content, type ContentInput, type Part, type PartInput, partsOf } from '@/lib/contract/content'
import type { MediaKind } from '@/lib/contract/media'
import { invalid, notFound } from '@/lib/contract/problems'
import { contentErrors, partPath } from '@/lib/core/content-rules'
import type { MediaFacts } from '@/lib/media/receive'
import { gatherFiles } from '../media/gather'

type Files = Map<string, MediaFacts>

const KIND_NAMES = { image: 'an image', video: 'a video', captions: 'captions' }

function fileOfKind<Kind extends MediaKind>(
  files: Files,
  name: string,
  path: string,
  kinds: Kind[],
): MediaFacts & { kind: Kind } {
  const file = files.get(name)
  if (!file) throw invalid([{ path, message: notFound('media', name).message }], 'not_found')
  const kind = kinds.find((wanted) => wanted === file.kind)
  if (kind) return { ...file, kind }
  const wanted = kinds.map((each) => KIND_NAMES[each]).join(' or ')
  throw invalid(
    [{ path, message: `This needs ${wanted}, but the file is ${KIND_NAMES[file.kind]}.` }],
    'invalid_media',
  )
}

/** A fetched file has its URL for an id until it is stored. */
function resolvePart({ text, media, link, quote }: PartInput, part: number, files: Files): Part {
  if (typeof link === 'object' && link?.mediaId) {
    fileOfKind(files, link.mediaId, partPath(part, 'link.mediaId'), ['image'])
  }
  const attachments = media?.map(({ url = '', id = url, alt = '', captions }, index) => {
    const path = partPath(part, `media.${index}`)
    const { kind, width, height } = fileOfKind(files, id, `${path}.${url ? 'url' : 'id'}`, ['image', 'video'])
    if (kind === 'video' && media.length > 1) {
      throw invalid(
        [{ path, message: 'A post holds images or one video. Move it to a part of its own.' }],
        'invalid_media',
      )
    }
    if (kind === 'image' && captions?.length) {
      throw invalid([
        { path: `${path}.captions`, message: 'Only a video has captions. For an image, use alt.' },
      ])
    }
    for (const [track, { mediaId }] of captions?.entries() ?? []) {
      fileOfKind(files, mediaId, `${path}.captions.${track}.mediaId`, ['captions'])
    }
    return { id, kind, width: Number(width), height: Number(height), alt, captions }
  })
  return { text, media: attachments, link, quote }
}

function resolveParts(input: ContentInput, files: Files): Content {
  const { replyTo, langs, labels, replyGate, allowQuotes } = input
  return {
    ...resolvePart(input, 0, files),
    thread: input.thread?.map((part, index) => resolvePart(part, index + 1, files)),
    replyTo,
    langs,
    labels,
    replyGate,
    allowQuotes,
  }
}

function namesFiles({ media, link }: PartInput): boolean {
  return Boolean(media?.length || (typeof link === 'object' && link?.mediaId))
}

interface ResolveOptions {
  dryRun?: boolean
  /** The caller's own checks, run before any file is stored. */
  check?(content: Content): unknown
}

/** Checks all that can be known of a post's content, and fetches its files. A dry run stores none. */
export async function resolveContent(
  ctx: Context,
  projectId: string,
  input: ContentInput,
  { dryRun, check }: ResolveOptions = {},
): Promise<Content> {
  const errors = contentErrors(input)
  if (errors.length > 0) throw invalid(errors)

  if (!partsOf<PartInput>(input).some(namesFiles)) return resolveParts(input, new Map())

  await using files = await gatherFiles(ctx, projectId, input)
  const content = resolveParts(input, files.facts)
  if (dryRun) return content

  check?.(content)
  const ids = await files.store()
  for (const file of partsOf<Part>(content).flatMap(({ media = [] }) => media))
    file.id = ids.get(file.id) ?? file.id
  return content
}
