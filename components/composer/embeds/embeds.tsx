import { Quote } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { parsePostUrl } from '@/lib/core/post-url'
import type { Span, TextAnalysis } from '@/lib/core/rich-text'
import { useComposer } from '../composer-context'
import type { Part } from '../model/composition'
import { changePart } from '../model/edits'
import { cardUrlOf } from '../model/request'
import { LinkCard } from './link-card'
import { ReferencedPost } from './referenced-post'

export function Embeds({ part, analysis }: { part: Part; analysis: TextAnalysis }): ReactNode {
  const { edit } = useComposer()
  const { key, text, link, quote } = part
  const cardUrl = cardUrlOf(part, analysis.lastUrl)
  const quotable =
    !quote && analysis.spans.findLast(({ kind, value }) => kind === 'link' && parsePostUrl(value))

  function turnIntoQuote({ value, start, end }: Span): void {
    edit(
      changePart(key, {
        quote: value,
        text: (text.slice(0, start).replace(/ $/, '') + text.slice(end)).trim(),
      }),
    )
  }

  return (
    <>
      {cardUrl && (
        <LinkCard
          url={cardUrl}
          written={typeof link === 'object' && link ? link : undefined}
          onChange={(changed) => edit(changePart(key, { link: changed }))}
        />
      )}
      {quote && (
        <div className="rounded-xl border py-2 pr-1.5 pl-3">
          <ReferencedPost
            reference={quote}
            verb="Quoting"
            onRemove={() => edit(changePart(key, { quote: undefined }))}
          />
        </div>
      )}
      {quotable && (
        <Button size="sm" icon={Quote} className="self-start" onClick={() => turnIntoQuote(quotable)}>
          Turn the link into a quote
        </Button>
      )}
    </>
  )
}
