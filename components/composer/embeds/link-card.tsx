import { useQuery } from '@tanstack/react-query'
import { Pencil, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { StoredImage } from '@/components/posts/stored-image'
import { IconButton } from '@/components/ui/button'
import { useDebounced } from '@/components/ui/use-debounced'
import { useApi } from '@/lib/web/workspace'
import { CardDialog, type WrittenCard } from './card-dialog'

const TYPING_PAUSE_MS = 700

interface LinkCardProps {
  url: string
  /** Set once the writer has edited the card. Until then the page is read when the post is about to go out. */
  written: WrittenCard | undefined
  onChange: (card: WrittenCard | null) => void
}

export function LinkCard({ url, written, onChange }: LinkCardProps): ReactNode {
  const api = useApi()

  const [isEditing, setIsEditing] = useState(false)
  const isStillTyped = useDebounced(url, TYPING_PAUSE_MS, '') !== url
  const preview = useQuery({
    queryKey: ['card', url],
    queryFn: async ({ signal }): Promise<WrittenCard> => {
      const { card } = await api.previewCard({ url }, { signal })
      return { ...card, url, mediaId: card.mediaId ?? undefined }
    },
    enabled: !written && !isStillTyped,
    staleTime: 'static',
    retry: false,
  })
  const card = written ?? preview.data ?? { url }
  const note = preview.isPending
    ? 'Reading the page…'
    : 'The page gave no title. Write the card yourself, or leave it to be read again before it goes out.'

  return (
    <figure aria-label="Link card" className="overflow-hidden rounded-xl border">
      {card.mediaId && (
        <StoredImage mediaId={card.mediaId} alt="" className="aspect-[1.91] w-full border-b" />
      )}
      <div className="flex items-start py-2 pr-1.5 pl-3">
        <div dir="auto" className="wrap-anywhere min-w-0 flex-1 py-0.5 text-sm">
          {card.title && <p className="line-clamp-2 font-semibold">{card.title}</p>}
          {card.description && <p className="line-clamp-2">{card.description}</p>}
          {!card.title && !written && <p className="text-muted">{note}</p>}
          <p className="mt-0.5 truncate text-muted text-xs">{new URL(url).host}</p>
        </div>
        <IconButton size="sm" icon={Pencil} label="Edit the card" onClick={() => setIsEditing(true)} />
        <IconButton size="sm" icon={X} label="Remove the card" onClick={() => onChange(null)} />
      </div>
      {isEditing && <CardDialog card={card} onChange={onChange} onClose={() => setIsEditing(false)} />}
    </figure>
  )
}
