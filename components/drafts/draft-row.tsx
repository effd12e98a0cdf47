import type { ReactNode } from 'react'
import { Link } from '@/components/ui/link'
import type { DraftContent } from '@/lib/contract/drafts'
import { useCanWrite } from '@/lib/web/workspace'
import { DraftFacts } from './draft-facts'

interface DraftRowProps {
  href: string
  content: DraftContent
  note?: string
  /** Stands at the end of the row, above its link. */
  children: ReactNode
}

export function DraftRow({ href, content, note, children }: DraftRowProps): ReactNode {
  const text = content.text.trim() || <span className="text-muted italic">No text yet</span>
  return (
    <li className="relative flex items-start gap-3 py-3 pr-3 pl-4 first:rounded-t-card last:rounded-b-card has-[a:hover]:bg-subtle/60">
      <div className="flex min-w-0 flex-1 flex-col gap-1 py-1">
        <p dir="auto" className="wrap-anywhere line-clamp-3 whitespace-pre-line">
          {useCanWrite() ? (
            <Link
              href={href}
              className="outline-none after:absolute after:inset-0 after:rounded-card after:outline-accent after:-outline-offset-2 focus-visible:after:outline-2"
            >
              {text}
            </Link>
          ) : (
            text
          )}
        </p>
        <DraftFacts content={content} note={note} />
      </div>
      <div className="relative flex h-8 items-center">{children}</div>
    </li>
  )
}
