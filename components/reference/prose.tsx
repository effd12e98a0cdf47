import type { ReactNode } from 'react'

/** The document's descriptions use no Markdown but backticks. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split('`').map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <code key={index} className="rounded bg-subtle px-1 py-0.5 font-mono text-[0.85em] text-ink">
        {piece}
      </code>
    ),
  )
}
