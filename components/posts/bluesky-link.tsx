import { ArrowUpRight } from 'lucide-react'
import type { ReactNode } from 'react'

export function BlueskyLink({ url }: { url: string }): ReactNode {
  return (
    <a
      href={url}
      target="_blank"
      rel="noreferrer"
      className="link relative inline-flex min-h-6 items-center gap-0.5 whitespace-nowrap"
    >
      View on Bluesky
      <ArrowUpRight className="size-3.5" />
    </a>
  )
}
