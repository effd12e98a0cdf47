import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { StoredImage } from '@/components/posts/stored-image'
import { IconButton } from '@/components/ui/button'
import { Dialog, DialogDone } from '@/components/ui/dialog'
import { Field, Input, Textarea } from '@/components/ui/field'
import { MAX_CARD_DESCRIPTION, MAX_CARD_TITLE, type PartInput } from '@/lib/contract/content'
import { UploadButton } from '../media/upload-button'

export type WrittenCard = Extract<PartInput['link'], object>

interface CardDialogProps {
  card: WrittenCard
  onChange: (card: WrittenCard) => void
  onClose: () => void
}

export function CardDialog({ card, onChange, onClose }: CardDialogProps): ReactNode {
  const { url, title = '', description = '', mediaId } = card
  const change = (to: Partial<WrittenCard>): void => onChange({ url, title, description, mediaId, ...to })
  return (
    <Dialog
      title="Edit the card"
      description={<span className="wrap-anywhere">{url}</span>}
      onClose={onClose}
    >
      <Field label="Title">
        <Input
          dir="auto"
          maxLength={MAX_CARD_TITLE}
          value={title}
          onChange={(event) => change({ title: event.target.value })}
        />
      </Field>
      <Field label="Description">
        <Textarea
          dir="auto"
          maxLength={MAX_CARD_DESCRIPTION}
          value={description}
          onChange={(event) => change({ description: event.target.value })}
        />
      </Field>
      <div className="flex flex-wrap items-center gap-2">
        {mediaId && (
          <StoredImage
            size="thumbnail"
            mediaId={mediaId}
            alt="The image of the card"
            className="h-12 w-20 rounded-lg border"
          />
        )}
        <UploadButton accept="image/*,.heic" onUploaded={(uploaded) => change({ mediaId: uploaded })}>
          {mediaId ? 'Change image' : 'Add an image'}
        </UploadButton>
        {mediaId && (
          <IconButton
            size="sm"
            icon={Trash2}
            label="Remove image"
            onClick={() => change({ mediaId: undefined })}
          />
        )}
      </div>
      <DialogDone />
    </Dialog>
  )
}
