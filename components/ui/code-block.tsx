import type { ReactNode } from 'react'
import { CopyButton } from './copy'

export function CodeBlock({ label, code }: { label: string; code: string }): ReactNode {
  return (
    <figure aria-label={label} className="flex items-start gap-2 rounded-xl bg-subtle p-3 max-sm:flex-col">
      <pre className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap font-mono text-xs/5">{code}</pre>
      <CopyButton value={code} size="sm" />
    </figure>
  )
}
