import clsx from 'clsx'
import { X } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { IconButton } from '@/components/ui/button'
import { Progress } from '@/components/ui/progress'
import { tileControl } from './media-tile'
import type { PendingUpload } from './use-uploads'

interface UploadTileProps {
  upload: PendingUpload
  shape: string
  onCancel: () => void
}

/** As large as the tile that takes its place, so nothing moves when the upload ends. */
export function UploadTile({ upload: { file, progress }, shape, onCancel }: UploadTileProps): ReactNode {
  const [backgroundImage, setBackgroundImage] = useState<string>()
  useEffect(() => {
    if (!file.type.startsWith('image/')) return
    const url = URL.createObjectURL(file)
    setBackgroundImage(`url(${url})`)
    return () => URL.revokeObjectURL(url)
  }, [file])

  return (
    <div className="relative overflow-hidden rounded-xl border bg-subtle">
      <div style={{ backgroundImage }} className={clsx('bg-center bg-cover opacity-50', shape)} />
      <div className="absolute top-1.5 right-1.5 flex">
        <IconButton {...tileControl} icon={X} label={`Cancel ${file.name}`} onClick={onCancel} />
      </div>
      <div className="flex h-8 items-center gap-2.5 px-2.5">
        <span className="max-w-1/2 truncate text-muted text-xs">{file.name}</span>
        <Progress
          label={`Uploading ${file.name}`}
          value={progress < 1 ? progress : null}
          max={1}
          className="grow"
        />
      </div>
    </div>
  )
}
