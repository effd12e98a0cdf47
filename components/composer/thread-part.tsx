import clsx from 'clsx'
import { type ClipboardEvent, type DragEvent, memo, type ReactNode, useId, useMemo, useState } from 'react'
import { AccountAvatar } from '@/components/posts/account-avatar'
import { httpUrlSchema } from '@/lib/contract/fields'
import { parsePostUrl } from '@/lib/core/post-url'
import { analyseText } from '@/lib/core/rich-text'
import { useFindAccount } from '@/lib/web/workspace'
import { useComposer } from './composer-context'
import { Embeds } from './embeds/embeds'
import { MediaGrid } from './media/media-grid'
import { useUploads } from './media/use-uploads'
import { hasEmbed, type Part } from './model/composition'
import { changePart } from './model/edits'
import { PartToolbar } from './part-toolbar'
import { TextEditor } from './text/text-editor'
import { usePartActions } from './use-part-actions'

const LONG_THREAD = 5

export interface PartPlace {
  part: Part
  index: number
  count: number
}

interface ThreadPartProps extends PartPlace {
  accountIds: string[]
  readOnly: boolean
}

export const ThreadPart = memo(function ThreadPart({
  accountIds,
  readOnly,
  ...place
}: ThreadPartProps): ReactNode {
  const { part, index, count } = place
  const { edit } = useComposer()
  const accounts = accountIds.map(useFindAccount())
  const uploads = useUploads(part)
  const { joinUp } = usePartActions(place)
  const analysis = useMemo(() => analyseText(part.text), [part.text])
  const [isDropTarget, setIsDropTarget] = useState(false)
  const counterId = useId()

  /** A pasted link keeps its card even after the link is deleted from the text. */
  function paste(event: ClipboardEvent): void {
    const { files } = event.clipboardData
    const pasted = event.clipboardData.getData('text/plain').trim()
    // Word processors put a picture of the copied text beside the text itself.
    if (files.length > 0 && !event.clipboardData.types.includes('text/rtf')) {
      event.preventDefault()
      uploads.add([...files])
    } else if (
      !part.link &&
      !/\s/.test(pasted) &&
      httpUrlSchema.safeParse(pasted).success &&
      !parsePostUrl(pasted)
    ) {
      edit(changePart(part.key, { link: pasted }))
    }
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    setIsDropTarget(event.type === 'dragover')
    if (event.type === 'drop') uploads.add([...event.dataTransfer.files])
  }

  return (
    <li
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      className={clsx(
        'group/part flex gap-3 rounded-xl',
        // Parts out of sight then cost a key press no layout and no paint.
        count > LONG_THREAD &&
          '[contain-intrinsic-size:auto_12rem] not-focus-within:[content-visibility:auto]',
        isDropTarget && 'bg-accent-soft outline-dashed outline-2 outline-accent outline-offset-4',
      )}
    >
      <div className="flex flex-col items-center">
        <AccountAvatar
          accountId={accountIds[0] ?? ''}
          size="lg"
          className="ring-accent ring-offset-2 ring-offset-surface group-focus-within/part:ring-2"
        />
        {index < count - 1 && <span className="my-1.5 w-0.5 grow rounded-full bg-line" />}
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-2 pb-3">
        <div>
          <p className="flex gap-1.5 text-sm">
            <span className="truncate font-semibold">
              {accounts[0]?.displayName ?? accounts[0]?.handle ?? 'No account chosen'}
            </span>
            {accounts.length > 1 && (
              <span className="shrink-0 text-muted">and {accounts.length - 1} more</span>
            )}
            {count > 1 && (
              <span className="ml-auto text-muted tabular-nums">
                {index + 1}/{count}
              </span>
            )}
          </p>
          <TextEditor
            label={index === 0 ? 'Post text' : `Part ${index + 1} text`}
            placeholder={index === 0 ? 'What is the news?' : 'Go on…'}
            describedBy={counterId}
            roomy={count === 1 && !hasEmbed(part) && !analysis.lastUrl && uploads.pending.length === 0}
            text={part.text}
            analysis={analysis}
            accountId={accountIds[0]}
            readOnly={readOnly}
            onChange={(text) => edit(changePart(part.key, { text }))}
            onPaste={paste}
            onBackspaceAtStart={joinUp}
          />
        </div>
        <MediaGrid
          part={part}
          uploads={uploads}
          altRequired={accounts.some((account) => account?.defaults.requireAltText)}
        />
        <Embeds part={part} analysis={analysis} />
        <PartToolbar {...place} analysis={analysis} counterId={counterId} onFiles={uploads.add} />
      </div>
    </li>
  )
})
