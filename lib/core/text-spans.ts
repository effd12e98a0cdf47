import { type Facet, RichText } from '@bsky/sdk/richtext'

/** A link, mention or tag. `start` and `end` index the typed text as JavaScript does. */
export interface TypedSpan {
  kind: 'link' | 'mention' | 'tag'
  /** The whole URL, the handle in lower case, or the tag without its `#`. */
  value: string
  start: number
  end: number
}

const MAX_TAG_BYTES = 640
const encoder = new TextEncoder()
const decoder = new TextDecoder('utf-8', { ignoreBOM: true })

export function byteLength(text: string): number {
  return encoder.encode(text).length
}

function detectFacets(text: string): Facet[] {
  const richText = new RichText({ text })
  richText.detectFacetsWithoutResolution()
  return richText.facets ?? []
}

/** The library takes any word that begins with "http" for a URL, and the PDS would refuse the post for it. */
function linkTarget(uri: string): string | undefined {
  if (/^https?:\/\//i.test(uri)) return URL.canParse(uri) ? uri : undefined
  const isDomain = detectFacets(`x${uri}`).length > 0
  return isDomain ? linkTarget(`https://${uri}`) : undefined
}

function readFeature({ features: [feature] }: Facet): Pick<TypedSpan, 'kind' | 'value'> | undefined {
  if (!feature) return undefined
  if ('did' in feature) return { kind: 'mention', value: feature.did.toLowerCase() }
  if ('tag' in feature) {
    return byteLength(feature.tag) <= MAX_TAG_BYTES ? { kind: 'tag', value: feature.tag } : undefined
  }
  const value = 'uri' in feature && linkTarget(feature.uri)
  return value ? { kind: 'link', value } : undefined
}

/** What Bluesky's own library detects, in order and without overlaps. */
export function detectSpans(text: string): TypedSpan[] {
  const bytes = encoder.encode(text)
  let byteCursor = 0
  let cursor = 0
  function advanceTo(byte: number): number {
    cursor += decoder.decode(bytes.subarray(byteCursor, byte)).length
    byteCursor = byte
    return cursor
  }

  return detectFacets(text).flatMap((facet) => {
    const feature = readFeature(facet)
    if (!feature || facet.index.byteStart < byteCursor) return []
    return { ...feature, start: advanceTo(facet.index.byteStart), end: advanceTo(facet.index.byteEnd) }
  })
}
