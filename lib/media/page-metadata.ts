import { setImmediate } from 'node:timers/promises'
import { Parser } from 'htmlparser2'
import { MAX_CARD_DESCRIPTION, MAX_CARD_TITLE } from '@/lib/contract/content'

export interface PageMetadata {
  title: string
  description: string
  imageUrl: string | undefined
}

const SLICE_BYTES = 32_768
/** The parser's work for each tag grows with the depth, and no real page comes near this. */
const MAX_DEPTH = 256

/** A page names its encoding in its Content-Type or near its start. */
function decoderFor(page: Buffer, contentType: string): TextDecoder {
  const declared = /charset=["']?([\w-]+)/i.exec(`${contentType} ${page.toString('latin1', 0, 2048)}`)
  try {
    return new TextDecoder(declared?.[1])
  } catch {
    return new TextDecoder()
  }
}

/** The first value of each `<meta>` name, and of `<title>`. */
async function readTags(page: Buffer, contentType: string): Promise<Map<string, string>> {
  const tags = new Map<string, string>()
  const note = (name = '', value = ''): void => {
    if (value.trim() && !tags.has(name)) tags.set(name, value)
  }
  let depth = 0
  let text = ''
  const parser = new Parser({
    onopentag(name, { property, name: metaName, content }): void {
      if (++depth > MAX_DEPTH) parser.pause()
      if (name === 'meta') note((property ?? metaName)?.toLowerCase(), content)
      text = ''
    },
    ontext(more): void {
      text += more
    },
    onclosetag(name): void {
      depth--
      if (name === 'title') note('<title>', text)
    },
  })

  const decoder = decoderFor(page, contentType)
  for (let start = 0; start < page.length && depth <= MAX_DEPTH; start += SLICE_BYTES) {
    parser.write(decoder.decode(page.subarray(start, start + SLICE_BYTES), { stream: true }))
    await setImmediate()
  }
  return tags
}

function oneLine(text: string, maxLength: number): string {
  const line = text.slice(0, 10 * maxLength).replace(/[\s\p{Cc}]+/gu, ' ')
  // The cut may fall inside a surrogate pair.
  return line
    .trim()
    .slice(0, maxLength)
    .replace(/\p{Cs}$/u, '')
}

/** Open Graph first, then Twitter's tags, then plain HTML. */
export async function readPageMetadata(
  page: Buffer,
  contentType: string,
  url: string,
): Promise<PageMetadata> {
  const tags = await readTags(page, contentType)
  const first = (...names: string[]): string => names.map((name) => tags.get(name)).find(Boolean) ?? ''
  const image = first('og:image:secure_url', 'og:image', 'og:image:url', 'twitter:image', 'twitter:image:src')
  return {
    title: oneLine(first('og:title', 'twitter:title', '<title>'), MAX_CARD_TITLE),
    description: oneLine(first('og:description', 'twitter:description', 'description'), MAX_CARD_DESCRIPTION),
    imageUrl: image ? URL.parse(image, url)?.href : undefined,
  }
}
