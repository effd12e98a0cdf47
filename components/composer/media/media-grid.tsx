import clsx from 'clsx'
import { type ReactNode, useRef } from 'react'
import { toast } from '@/components/ui/toast'
import { useComposer } from '../composer-context'
import type { Attachment, Part } from '../model/composition'
import { changeMedia, moved } from '../model/edits'
import { MediaTile } from './media-tile'
import { UploadTile } from './upload-tile'
import type { Uploads } from './use-uploads'

interface MediaGridProps {
  part: Part
  uploads: Uploads
  altRequired: boolean
}

export function MediaGrid({ part, uploads, altRequired }: MediaGridProps): ReactNode {
  const { edit } = useComposer()
  const dragged = useRef<number>(undefined)
  const { media = [] } = part
  const total = media.length + uploads.pending.length
  if (total === 0) return null

  const change = (to: (all: Attachment[]) => Attachment[]): void => edit(changeMedia(part.key, to))
  const shape = total === 1 ? 'aspect-video' : 'aspect-4/3'

  function remove(index: number, attachment: Attachment): void {
    change((all) => all.toSpliced(index, 1))
    const undo = (): void => change((all) => all.toSpliced(index, 0, attachment))
    if (attachment.alt) toast('File removed', { action: { label: 'Undo', onClick: undo } })
  }

  return (
    <ul
      aria-label="Media"
      className={clsx(
        'grid gap-2',
        total === 1 ? 'grid-cols-1' : 'grid-cols-2',
        (total === 3 || total > 4) && 'xl:grid-cols-3',
      )}
    >
      {media.map((attachment, index) => (
        <li
          key={keyOf(media, index)}
          draggable={media.length > 1}
          onDragStart={() => {
            dragged.current = index
          }}
          onDragEnd={() => {
            dragged.current = undefined
          }}
          onDragOver={(event) => dragged.current !== undefined && event.preventDefault()}
          onDrop={() => {
            const from = dragged.current
            if (from !== undefined) change((all) => moved(all, from, index))
          }}
        >
          <MediaTile
            attachment={attachment}
            position={index + 1}
            count={media.length}
            shape={shape}
            altRequired={altRequired}
            onChange={(to) =>
              change((all) => all.map((each, at) => (at === index ? { ...each, ...to } : each)))
            }
            onMove={(step) => change((all) => moved(all, index, index + step))}
            onRemove={() => remove(index, attachment)}
          />
        </li>
      ))}
      {uploads.pending.map((upload) => (
        <li key={upload.id}>
          <UploadTile upload={upload} shape={shape} onCancel={() => uploads.cancel(upload)} />
        </li>
      ))}
    </ul>
  )
}

/** It follows a file that is moved, and differs for a file that is attached twice. */
function keyOf(media: Attachment[], index: number): string {
  const names = media.map(({ id, url }) => id ?? url)
  return `${names[index]} ${names.slice(0, index).filter((name) => name === names[index]).length}`
}
