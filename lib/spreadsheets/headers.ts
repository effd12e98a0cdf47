import type { ImportField } from '@/lib/contract/imports'

/** What people and other tools call each column. Where a file has two of one kind, the earlier name wins. */
const NAMES: [ImportField, string][] = [
  ['text', 'text posttext message postcontent postcopy content copy caption body tweet skeet post'],
  [
    'publishAt',
    'publishat postatspecifictime scheduledat scheduleat scheduledfor postat datetime dateandtime publishdate ' +
      'publishingdate publicationdate postdate postingdate scheduledate scheduleddate date timestamp when ' +
      'postingtime publishtime posttime scheduletime scheduledtime time scheduled schedule',
  ],
  ['timeZone', 'timezone zone tz'],
  ['id', 'id postid externalid key'],
  ['account', 'account handle profile channel accountid'],
  ['media', 'media mediaurl image imageurl imagelink photo photourl picture gif gifurl video videourl'],
  ['alt', 'alt alttext imagealt imagealttext imagedescription'],
  ['link', 'link linkurl url'],
  ['thread', 'thread firstcomment'],
]

interface KnownHeader {
  field: ImportField
  /** Lower is surer. */
  rank: number
}

const KNOWN = new Map<string, KnownHeader>(
  NAMES.flatMap(([field, names]) => names.split(' ').map((name, rank) => [name, { field, rank }] as const)),
)

/** Publer's headers go on to explain themselves. A plain "Comments" is somebody's notes, and is not posted. */
const BEGINNINGS: [RegExp, ImportField][] = [
  [/^date\b/i, 'publishAt'],
  [/^text\b/i, 'text'],
  [/^link\(s\)/i, 'link'],
  [/^media url\(s\)/i, 'media'],
  [/^alt text\(s\)/i, 'alt'],
  [/^comment\(s\)/i, 'thread'],
]
const RANK_OF_A_BEGINNING = 100
const LONGEST_HEADER = 200

/** In any case and spelling: `Image URLs`, `image_url_2` and `Image URL (optional)` are all the same. */
export function recogniseHeader(header: string): KnownHeader | undefined {
  if (header.length > LONGEST_HEADER) return undefined
  const written = header.normalize('NFKC').trim()
  const name = written.toLowerCase().replace(/\(.*|\[.*|[^\p{L}]/gu, '')
  const known = KNOWN.get(name) ?? KNOWN.get(name.replace(/s$/, ''))
  if (known) return known
  const field = BEGINNINGS.find(([beginning]) => beginning.test(written))?.[1]
  return field && { field, rank: RANK_OF_A_BEGINNING }
}
