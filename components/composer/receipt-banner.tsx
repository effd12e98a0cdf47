import { useQuery } from '@tanstack/react-query'
import { X } from 'lucide-react'
import { type ComponentProps, memo, type ReactNode, useEffect } from 'react'
import { isSeriesId } from '@/components/posts/post-rules'
import { Banner } from '@/components/ui/banner'
import { ButtonLink, buttonClasses, IconButton } from '@/components/ui/button'
import type { Client } from '@/lib/client'
import { LIVE_INTERVAL_MS, useInvalidatePosts } from '@/lib/web/queries'
import { formatDateTime } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'
import type { Receipt } from './draft/ports'

interface Outcome {
  tone: ComponentProps<typeof Banner>['tone']
  /** Follows "Your post" or "The earlier text". */
  summary: string
  blueskyUrl?: string | undefined
}

async function loadOutcome(api: Client, id: string): Promise<Outcome> {
  if (isSeriesId(id)) {
    const { nextAt } = (await api.getSeries({ seriesId: id })).series
    return { tone: 'success', summary: `repeats${nextAt ? `, next on ${formatDateTime(nextAt)}` : ''}.` }
  }
  const { status, dueAt, targets } = (await api.getPost({ postId: id })).post
  const blueskyUrl = targets.find((target) => target.status === 'published')?.url
  const trouble = targets.find(({ error }) => error)?.error?.message ?? ''
  const outcomes: Record<typeof status, Outcome> = {
    scheduled: { tone: 'success', summary: `is scheduled for ${formatDateTime(dueAt)}.` },
    publishing: { tone: 'info', summary: `is on its way. ${trouble}` },
    published: { tone: 'success', summary: 'went out.', blueskyUrl },
    partial: { tone: 'warning', summary: `went out on only some accounts. ${trouble}`, blueskyUrl },
    failed: { tone: 'danger', summary: `could not be published. ${trouble}` },
    cancelled: { tone: 'info', summary: 'was sent, and then moved or cancelled.' },
  }
  return outcomes[status]
}

interface ReceiptBannerProps {
  receipt: Receipt
  onDismiss: () => void
}

/** Says what became of the last draft, and keeps up with it. */
export const ReceiptBanner = memo(function ReceiptBanner({
  receipt: { id, differs },
  onDismiss,
}: ReceiptBannerProps): ReactNode {
  const api = useApi()
  const invalidatePosts = useInvalidatePosts()
  const { data: outcome } = useQuery({
    queryKey: ['receipt', id],
    queryFn: () => loadOutcome(api, id),
    refetchInterval: LIVE_INTERVAL_MS,
  })
  useEffect(() => {
    if (outcome) invalidatePosts()
  }, [outcome, invalidatePosts])

  const { tone, summary, blueskyUrl } = outcome ?? { tone: 'info', summary: 'was received.' }
  const actions = (
    <>
      {blueskyUrl && (
        <a href={blueskyUrl} target="_blank" rel="noreferrer" className={buttonClasses({ size: 'sm' })}>
          View on Bluesky
        </a>
      )}
      <ButtonLink size="sm" href={isSeriesId(id) ? '/series' : `/posts/${id}`}>
        Details
      </ButtonLink>
      <IconButton icon={X} label="Dismiss" size="sm" onClick={onDismiss} />
    </>
  )
  return (
    <Banner tone={differs && tone === 'success' ? 'warning' : tone} action={actions}>
      {differs
        ? `The earlier text ${summary} Your edit is kept below as a new draft.`
        : `Your post ${summary}`}
    </Banner>
  )
})
