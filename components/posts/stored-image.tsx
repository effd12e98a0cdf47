'use client'

import clsx from 'clsx'
import { ImageOff } from 'lucide-react'
import Image from 'next/image'
import { type ReactNode, useState } from 'react'
import { urlOf } from '@/lib/client'
import { useProject } from '@/lib/web/workspace'

export function useMediaUrl(mediaId: string, size?: 'thumbnail'): string {
  return urlOf('getMediaContent', { mediaId, size, projectId: useProject().id })
}

interface StoredImageProps {
  mediaId: string
  alt: string
  size?: 'thumbnail'
  /** Gives it its size. The image fills that. */
  className: string
}

/** Files are cleaned up some time after their post went out, so an old one may be gone. */
export function StoredImage({ mediaId, alt, size, className }: StoredImageProps): ReactNode {
  const src = useMediaUrl(mediaId, size)
  const [gone, setGone] = useState(false)
  return (
    <span className={clsx('relative grid shrink-0 place-items-center overflow-hidden bg-subtle', className)}>
      {gone ? (
        <ImageOff
          role="img"
          aria-label={alt || 'An image that is no longer stored'}
          className="size-5 text-muted"
        />
      ) : (
        <Image fill src={src} alt={alt} onError={() => setGone(true)} className="object-cover" />
      )}
    </span>
  )
}
