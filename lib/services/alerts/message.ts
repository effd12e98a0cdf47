import { countOf } from '@/lib/core/format'
import type { AlertRow } from '@/lib/db/schema/alerts'

/** The alerts of one kind: how many there are, and the first few. */
export interface Section {
  kind: AlertRow['kind']
  count: number
  shown: Pick<AlertRow, 'text' | 'path'>[]
}

const headings: Record<AlertRow['kind'], (count: number) => string> = {
  login_ended: (count) => `${countOf(count, 'account')} to reconnect`,
  login_ending: (count) => `${countOf(count, 'login')} ending soon`,
  failed: (count) => `${countOf(count, 'post')} failed`,
  missed: (count) => `${countOf(count, 'post')} missed`,
  series_stuck: (count) => `${countOf(count, 'repeating post')} stuck`,
}

/** Plain text, so that nothing in a post can become markup. */
export function writeMessage(
  publicUrl: string,
  project: { id: string; name: string },
  sections: Section[],
): { subject: string; text: string } {
  const link = (path: string): string => `${publicUrl}${path}?projectId=${project.id}`
  const heading = ({ kind, count }: Section): string => headings[kind](count)
  const paragraphs = sections.flatMap((section) => {
    const more = section.count - section.shown.length
    return [
      `${heading(section)}:`,
      ...section.shown.map(({ text, path }) => `- ${text}\n  ${link(path)}`),
      ...(more > 0 ? [`And ${more} more: ${link('/queue')}&tab=attention`] : []),
    ]
  })
  const unpublished = sections.some(({ kind }) => kind === 'failed' || kind === 'missed')
  return {
    subject: `${project.name}: ${sections.map(heading).join(', ')}`,
    text: [
      ...paragraphs,
      ...(unpublished ? ['None of these posts is on Bluesky, so it is safe to retry them.'] : []),
      `-- \nSent by Tidings. To stop these emails: ${link('/settings/members')}`,
    ].join('\n\n'),
  }
}
