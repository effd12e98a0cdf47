import clsx from 'clsx'
import { Fragment, memo, type ReactNode } from 'react'
import { analyseText } from '@/lib/core/rich-text'

/** The text as Bluesky shows it: links shortened, and links, mentions and tags coloured. */
export const PostText = memo(function PostText({
  text,
  className,
}: {
  text: string
  className?: string
}): ReactNode {
  const { spans } = analyseText(text)
  return (
    <p dir="auto" className={clsx('wrap-anywhere whitespace-pre-wrap', className)}>
      {spans.map(({ start, shown }, index) => (
        <Fragment key={start}>
          {text.slice(spans[index - 1]?.end ?? 0, start)}
          <span className="text-accent">{shown}</span>
        </Fragment>
      ))}
      {text.slice(spans.at(-1)?.end ?? 0)}
    </p>
  )
})
