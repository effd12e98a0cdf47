import { useIsMutating } from '@tanstack/react-query'
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import { isSeriesId } from '@/components/posts/post-rules'
import { Card } from '@/components/ui/card'
import { PageHeader } from '@/components/ui/page'
import { type ComposerActions, ComposerContext } from './composer-context'
import { ConflictPanel } from './conflict-panel'
import { LAST_ACCOUNTS_KEY } from './draft/open'
import type { JournalEntry } from './draft/ports'
import { useDraftSession } from './draft/use-draft-session'
import { ReplyTarget } from './embeds/reply-target'
import { UPLOAD_KEY } from './media/use-uploads'
import { findObstacle } from './model/obstacle'
import { Notices } from './notices'
import { OptionsBar } from './options/options-bar'
import { PublishPanel } from './publish-panel'
import { ReceiptBanner } from './receipt-banner'
import { SaveStatus } from './save-status'
import { SubmitFailure } from './submit-failure'
import { ThreadPart } from './thread-part'

interface ComposerProps {
  opened: JournalEntry
  onDraftChange: (draftId: string | undefined) => void
}

export function Composer({ opened, onDraftChange }: ComposerProps): ReactNode {
  const [state, session] = useDraftSession(opened)
  const { composition, draftId, receipt, conflict, submitting } = state
  const { parts, settings } = composition
  const form = useRef<HTMLFormElement>(null)
  const isUploading = useIsMutating({ mutationKey: UPLOAD_KEY }) > 0
  const [wasStopped, setWasStopped] = useState(false)
  const [focus, setFocus] = useState({ index: 0, fromEnd: 0 })

  const actions = useMemo<ComposerActions>(
    () => ({
      edit(edit) {
        setWasStopped(false)
        session.edit(edit)
      },
      focusPart: (index, fromEnd = 0) => setFocus({ index, fromEnd }),
    }),
    [session],
  )

  useEffect(() => {
    const field = form.current?.querySelectorAll('textarea')[focus.index]
    const caret = (field?.value.length ?? 0) - focus.fromEnd
    field?.setSelectionRange(caret, caret)
    field?.focus()
  }, [focus])

  // An address such as ?edit= stays until there is a draft, so that a reload opens the same thing.
  useEffect(() => {
    if (draftId || receipt) onDraftChange(draftId)
  }, [draftId, receipt, onDraftChange])

  async function submit(): Promise<void> {
    const found = findObstacle(composition, isUploading)
    setWasStopped(found !== undefined)
    if (found?.part !== undefined) actions.focusPart(found.part)
    if (found || !form.current?.reportValidity()) return
    localStorage.setItem(LAST_ACCOUNTS_KEY, settings.accountIds.join(' '))
    await session.submit()
    if (session.getState().receipt) actions.focusPart(0)
  }

  function submitOnShortcut(event: KeyboardEvent<HTMLFormElement>): void {
    const isInDialog = !event.currentTarget.contains(event.target as Node)
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || isInDialog) return
    event.preventDefault()
    if (!event.repeat) submit()
  }

  const obstacle = wasStopped ? findObstacle(composition, isUploading) : undefined
  const title = isSeriesId(settings.replaces)
    ? 'Edit repeating post'
    : settings.replaces
      ? 'Edit post'
      : 'New post'
  return (
    <ComposerContext value={actions}>
      <PageHeader title={title} actions={<SaveStatus state={state} />} />
      {/* It has no submit button, since Enter on a checkbox or a date would then publish. */}
      <form
        ref={form}
        onSubmit={(event) => event.preventDefault()}
        onKeyDown={submitOnShortcut}
        className="grid grid-cols-1 items-start gap-4 md:grid-cols-[minmax(0,1fr)_20rem] md:gap-6"
      >
        <div className="flex flex-col gap-4">
          {receipt && <ReceiptBanner receipt={receipt} onDismiss={session.dismissReceipt} />}
          {conflict && <ConflictPanel theirs={conflict} onResolve={session.resolve} />}
          <Notices settings={settings} saveFailure={state.saveFailure} />
          <Card>
            {settings.replyTo && <ReplyTarget reference={settings.replyTo} />}
            <ol aria-label="Thread" className="px-3 pt-4 pb-1 sm:px-5 sm:pt-5">
              {parts.map((part, index) => (
                <ThreadPart
                  key={part.key}
                  part={part}
                  index={index}
                  count={parts.length}
                  accountIds={settings.accountIds}
                  readOnly={submitting}
                />
              ))}
            </ol>
            <OptionsBar settings={settings} />
          </Card>
        </div>
        <PublishPanel
          settings={settings}
          submitting={submitting}
          onSubmit={submit}
          failure={<SubmitFailure obstacle={obstacle} state={state} />}
        />
      </form>
    </ComposerContext>
  )
}
