import { useQuery } from '@tanstack/react-query'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '@/components/ui/button'

import { useApi } from '@/lib/web/workspace'

interface ReferencedPostProps {
  reference: string
  verb: 'Quoting' | 'Replying to'
  onRemove?: () => void
}

export function ReferencedPost({ reference, verb, onRemove }: ReferencedPostProps): ReactNode {
  const api = useApi()
  const { data: post, error } = useQuery({
    queryKey: ['referenced-post', reference],
    queryFn: async ({ signal }) => (await api.previewPost({ url: reference }, { signal })).post,
    staleTime: 'static',
  })

  return (
    <figure aria-label={`${verb} a post`} className="flex items-start gap-2 text-sm">
      <div className="wrap-anywhere min-w-0 flex-1 py-1">
        <p className="truncate text-muted">
          {verb} {post ? <span className="font-semibold text-ink">@{post.handle}</span> : reference}
        </p>
        {post && (
          <p dir="auto" className="line-clamp-4 whitespace-pre-wrap">
            {post.text}
          </p>
        )}
        {error && <p className="text-warning">{error.message}</p>}
      </div>
      {onRemove && (
        <IconButton
          size="sm"
          icon={X}
          label={verb === 'Quoting' ? 'Remove the quote' : 'Do not reply'}
          onClick={onRemove}
        />
      )}
    </figure>
  )
}
