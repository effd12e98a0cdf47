import { Image, Link2, type LucideIcon, MessagesSquare } from 'lucide-react'
import type { ReactNode } from 'react'
import { useHandleOf } from '@/components/posts/account-avatar'
import { PostText } from '@/components/posts/post-text'
import { Badge } from '@/components/ui/badge'
import type { Tone } from '@/components/ui/tone'
import type { ImportRow, ImportRowStatus } from '@/lib/contract/imports'

export const rowLooks: Record<ImportRowStatus, { label: string; tone: Tone }> = {
  new: { label: 'New', tone: 'info' },
  created: { label: 'Imported', tone: 'success' },
  changed: { label: 'Changed', tone: 'warning' },
  replaced: { label: 'Replaced', tone: 'success' },
  unchanged: { label: 'Already imported', tone: 'neutral' },
  skipped: { label: 'Left out', tone: 'neutral' },
  invalid: { label: 'Error', tone: 'danger' },
}

interface RowProps {
  row: ImportRow
  formatWhen: (instant: string) => string
}

/** One row of the file, as it will be posted. */
export function Row({ row, formatWhen }: RowProps): ReactNode {
  const { status, placement, publishAt, accountIds, text, media, link, thread, note, previous, errors } = row
  const handleOf = useHandleOf()
  const { label, tone } = rowLooks[status]
  const when = publishAt ? formatWhen(publishAt) : placement === 'draft' && status !== 'invalid' && 'Draft'
  return (
    <li className="flex flex-col gap-1.5 px-4 py-3 text-sm">
      <div className="flex items-start gap-3">
        <p className="flex min-w-0 flex-1 flex-wrap gap-x-3 text-muted">
          <span className="tabular-nums">Row {row.row}</span>
          {when && <span className="font-bold text-ink tabular-nums">{when}</span>}
          {placement === 'slot' && <span>Next free slot</span>}
          <span className="truncate">{accountIds.map(handleOf).join(', ')}</span>
        </p>
        <Badge tone={tone}>{label}</Badge>
      </div>
      {text && <PostText text={text} className="line-clamp-6 text-[0.9375rem]" />}
      {media?.map(({ url, alt }) => (
        <Extra key={url} icon={Image}>
          {url} · {alt || 'no alt text'}
        </Extra>
      ))}
      {link && <Extra icon={Link2}>{link}</Extra>}
      {thread?.map((part) => (
        <Extra key={part} icon={MessagesSquare}>
          {part}
        </Extra>
      ))}
      {previous && (
        <p className="wrap-anywhere line-clamp-3 border-l-2 pl-2.5 text-muted">
          Before
          {previous.publishAt &&
            previous.publishAt !== publishAt &&
            `, for ${formatWhen(previous.publishAt)}`}
          : {previous.text}
        </p>
      )}
      {note && <p className="text-warning">{note}</p>}
      {errors.map(({ message }) => (
        <p key={message} className="wrap-anywhere text-danger first-letter:uppercase">
          {/* The row is named just above. */}
          {message.replace(/^Row \d+[:,] /, '')}
        </p>
      ))}
    </li>
  )
}

function Extra({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <p className="flex items-center gap-1.5 text-muted">
      <Icon className="size-4 shrink-0" />
      <span className="truncate">{children}</span>
    </p>
  )
}
