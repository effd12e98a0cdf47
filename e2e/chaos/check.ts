import type { AppBskyFeedPost } from '@atproto/api'
import type { Target } from '@/lib/client'
import type { StoredRecord } from '../support/network/account'

type PostRecord = StoredRecord<Pick<AppBskyFeedPost.Record, 'text' | 'reply'>>

/** One post that was asked of one account, and what the publisher says became of it. */
export interface Claim {
  texts: string[]
  notBefore: number
  /** What its client is owed: the post, its absence, or either one if told truly which. */
  owed: 'post' | 'nothing' | 'the truth'
  /** One, unless the publisher forgot the post or stored it twice. */
  reports: Pick<Target, 'status' | 'uri' | 'cid'>[]
}

export interface AccountHistory {
  claims: Claim[]
  /** All that the PDS holds. */
  records: PostRecord[]
  /** When the PDS was first sent each text. */
  firstSent: Map<string, number>
  unitsUsed: number
}

export const breaches = [
  'lost',
  'doubled',
  'early',
  'present although failed or cancelled',
  'half threads',
  'misreported',
  'wrong usage',
] as const
export type Breach = (typeof breaches)[number]

export interface Finding {
  breach: Breach
  about: string
}

/** Compares what was promised and reported with what the PDS holds. */
export function check({ claims, records, firstSent, unitsUsed }: AccountHistory): Finding[] {
  const byText = Map.groupBy(records, ({ value }) => value.text)
  const findings = claims.flatMap((claim) => {
    const copies = claim.texts.map((text) => byText.get(text) ?? [])
    const sentAt = Math.min(...claim.texts.map((text) => firstSent.get(text) ?? Number.POSITIVE_INFINITY))
    const about = `${claim.texts[0]}: ${JSON.stringify(claim.reports)}`
    return breachesOf(claim, copies, sentAt).map((breach) => ({ breach, about }))
  })

  const asked = new Set(claims.flatMap(({ texts }) => texts))
  for (const { uri } of records.filter(({ value }) => !asked.has(value.text))) {
    findings.push({ breach: 'misreported', about: `Nobody asked for ${uri}` })
  }
  const published = claims.filter(({ texts }) => texts.some((text) => byText.has(text))).length
  if (unitsUsed !== published)
    findings.push({ breach: 'wrong usage', about: `${unitsUsed} units for ${published} posts` })
  return findings
}

function breachesOf({ owed, reports, notBefore }: Claim, copies: PostRecord[][], sentAt: number): Breach[] {
  const [report] = reports
  const parts = copies.map(([first]) => first)
  const present = parts.some(Boolean)
  const toldAbsent = owed === 'nothing' || report?.status === 'failed'
  const isReported = ({ uri, cid }: PostRecord): boolean => uri === report?.uri && cid === report.cid

  const happened: Partial<Record<Breach, boolean>> = {
    lost: !present && (owed === 'post' || !toldAbsent),
    doubled: reports.length > 1 || copies.some(({ length }) => length > 1),
    early: sentAt < notBefore,
    'present although failed or cancelled': present && toldAbsent,
    'half threads': present && !isWholeThread(parts),
    misreported: present
      ? !toldAbsent && !(report?.status === 'published' && copies[0]?.some(isReported))
      : owed === 'nothing' && report !== undefined && report.status !== 'failed',
  }
  return breaches.filter((breach) => happened[breach])
}

function isWholeThread(parts: (PostRecord | undefined)[]): boolean {
  const pointsAt = (reference?: { uri: string; cid: string }, part?: PostRecord): boolean =>
    reference?.uri === part?.uri && reference?.cid === part?.cid
  return parts.every((part, index) => {
    const reply = part?.value.reply
    return (
      part && (index === 0 || (pointsAt(reply?.root, parts[0]) && pointsAt(reply?.parent, parts[index - 1])))
    )
  })
}
