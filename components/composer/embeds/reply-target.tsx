import type { ReactNode } from 'react'
import { useComposer } from '../composer-context'
import { changeSettings } from '../model/edits'
import { ReferencedPost } from './referenced-post'

export function ReplyTarget({ reference }: { reference: string }): ReactNode {
  const { edit } = useComposer()
  return (
    <div className="border-b px-3 py-2.5 sm:px-5">
      <ReferencedPost
        reference={reference}
        verb="Replying to"
        onRemove={() => edit(changeSettings({ replyTo: undefined }))}
      />
    </div>
  )
}
