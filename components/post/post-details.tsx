import type { ReactNode } from 'react'
import { labelNames } from '@/components/composer/options/labels-field'
import { languageName } from '@/components/composer/options/languages'
import { formatLateness } from '@/components/posts/lateness'
import { Link } from '@/components/ui/link'
import { Section } from '@/components/ui/page'
import type { Post } from '@/lib/client'
import { formatList } from '@/lib/core/format'
import { formatDateTime } from '@/lib/web/time'

export function PostDetails({ post }: { post: Post }): ReactNode {
  const { author, replaces, langs = [], labels = [], replyGate, idempotencyKey } = post
  return (
    <Section title="Details">
      <dl className="grid grid-cols-[auto_1fr] gap-x-8 gap-y-2 text-sm">
        <Detail term="Made by">{author.kind === 'key' ? `${author.name} (API key)` : author.name}</Detail>
        <Detail term="Made on">{formatDateTime(post.createdAt)}</Detail>
        <Detail term="Replaces">
          {replaces && (
            <Link href={`/posts/${replaces}`} className="link">
              An earlier version
            </Link>
          )}
        </Detail>
        <Detail term="Language">{formatList(langs.map(languageName))}</Detail>
        <Detail term="Content labels">{formatList(labels.map((label) => labelNames[label]))}</Detail>
        <Detail term="Who may reply">{replyGate && (formatList(replyGate) || 'Nobody')}</Detail>
        <Detail term="Quotes">{post.allowQuotes === false && 'Not allowed'}</Detail>
        <Detail term="Lateness limit">{formatLateness(post.maxDelaySeconds)}</Detail>
        <Detail term="Idempotency key">
          {idempotencyKey && <code className="text-xs">{idempotencyKey}</code>}
        </Detail>
      </dl>
    </Section>
  )
}

function Detail({ term, children }: { term: string; children: ReactNode }): ReactNode {
  if (!children) return null
  return (
    <>
      <dt className="text-muted">{term}</dt>
      <dd className="wrap-anywhere">{children}</dd>
    </>
  )
}
