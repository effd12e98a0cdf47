'use client'

import clsx from 'clsx'
import type { ReactNode } from 'react'
import { ReferencedPost } from '@/components/composer/embeds/referenced-post'
import { AccountAvatar } from '@/components/posts/account-avatar'
import { PostText } from '@/components/posts/post-text'
import { StoredImage, useMediaUrl } from '@/components/posts/stored-image'
import { Card } from '@/components/ui/card'
import type { Post } from '@/lib/client'
import { type Part, partsOf } from '@/lib/contract/content'
import { useFindAccount } from '@/lib/web/workspace'

/** The post much as Bluesky shows it, from its first account. */
export function PostPreview({ post }: { post: Post }): ReactNode {
  const accountId = post.targets[0]?.accountId ?? ''
  const account = useFindAccount()(accountId)
  return (
    <Card className="flex flex-col gap-1.5 p-4 sm:p-5">
      {post.replyTo && (
        <div className="mb-2 border-b pb-2">
          <ReferencedPost verb="Replying to" reference={post.replyTo} />
        </div>
      )}
      {partsOf<Part>(post).map((part, index) => (
        <article key={index} className="group flex gap-3">
          <div className="flex flex-col items-center gap-1.5">
            <AccountAvatar accountId={accountId} size="lg" />
            <span className="w-0.5 flex-1 rounded-full bg-line group-last:hidden" />
          </div>
          <div className="flex min-w-0 flex-1 flex-col gap-2 pb-4 group-last:pb-0">
            <p className="-mb-1.5 truncate text-muted">
              <bdi className="font-semibold text-ink">{account?.displayName || account?.handle}</bdi> @
              {account?.handle}
            </p>
            {part.text && <PostText text={part.text} className="text-base" />}
            {part.media && <Attachments media={part.media} />}
            {part.link && <LinkCard link={part.link} />}
            {part.quote && (
              <div className="max-w-lg rounded-xl border px-3 py-2">
                <ReferencedPost verb="Quoting" reference={part.quote} />
              </div>
            )}
          </div>
        </article>
      ))}
    </Card>
  )
}

function Attachments({ media }: Required<Pick<Part, 'media'>>): ReactNode {
  return (
    <div className={clsx('grid max-w-lg gap-2 empty:hidden', media.length > 1 && 'grid-cols-2')}>
      {media.map(({ id, kind, alt, width, height }, index) => (
        <figure key={index} className="min-w-0">
          {kind === 'video' ? (
            <StoredVideo mediaId={id} />
          ) : (
            <div
              className="max-h-96 w-full"
              style={{ aspectRatio: media.length > 1 ? 3 / 2 : width / height }}
            >
              <StoredImage mediaId={id} alt="" className="size-full rounded-xl" />
            </div>
          )}
          <figcaption className="wrap-anywhere mt-1 text-muted text-xs">
            {alt ? `Alt text: ${alt}` : 'No alt text'}
          </figcaption>
        </figure>
      ))}
    </div>
  )
}

function StoredVideo({ mediaId }: { mediaId: string }): ReactNode {
  return (
    <video
      controls
      muted
      preload="metadata"
      src={useMediaUrl(mediaId)}
      className="aspect-video w-full rounded-xl bg-black"
    />
  )
}

function LinkCard({ link }: { link: NonNullable<Part['link']> }): ReactNode {
  const card = typeof link === 'string' ? { url: link } : link
  return (
    <div className="max-w-lg overflow-hidden rounded-xl border">
      {card.mediaId && <StoredImage mediaId={card.mediaId} alt="" className="aspect-[1.91]" />}
      <div className="wrap-anywhere p-3 text-sm">
        <p className="font-semibold">{card.title}</p>
        <p className="line-clamp-2">{card.description}</p>
        <p className="truncate text-muted">{card.url}</p>
      </div>
    </div>
  )
}
