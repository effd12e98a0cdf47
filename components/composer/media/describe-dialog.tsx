import type { ReactNode } from 'react'
import { Dialog, DialogDone } from '@/components/ui/dialog'
import { Field, Textarea } from '@/components/ui/field'
import type { Attachment } from '../model/composition'
import { CaptionsField } from './captions-field'
import { MediaPreview } from './media-preview'
import { useMedia } from './use-media'

interface DescribeDialogProps {
  attachment: Attachment
  onChange: (change: Partial<Attachment>) => void
  onClose: () => void
}

/** What is typed goes straight into the draft, so no way of closing it can lose a word. */
export function DescribeDialog({ attachment, onChange, onClose }: DescribeDialogProps): ReactNode {
  const isVideo = useMedia(attachment.id)?.kind === 'video'
  return (
    <Dialog wide title={isVideo ? 'Describe the video' : 'Describe the image'} onClose={onClose}>
      <MediaPreview
        attachment={attachment}
        className="h-40 w-full shrink-0 rounded-xl bg-subtle [&_img]:object-contain sm:h-64"
      />
      <Field
        label="Alt text"
        hint="For people who cannot see it. Say what matters in it, and any words that it shows."
      >
        <Textarea
          autoFocus
          dir="auto"
          value={attachment.alt ?? ''}
          onChange={(event) => onChange({ alt: event.target.value })}
        />
      </Field>
      {isVideo && (
        <CaptionsField value={attachment.captions ?? []} onChange={(captions) => onChange({ captions })} />
      )}
      <DialogDone />
    </Dialog>
  )
}
