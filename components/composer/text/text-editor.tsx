import clsx from 'clsx'
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useRef } from 'react'
import type { TextAnalysis } from '@/lib/core/rich-text'
import { toRuns } from '../model/highlight'
import { useMentions } from './use-mentions'

interface TextEditorProps {
  label: string
  placeholder: string
  describedBy: string
  roomy: boolean
  text: string
  analysis: TextAnalysis
  /** The account that is asked for handles to suggest. */
  accountId: string | undefined
  readOnly: boolean
  onChange: (text: string) => void
  onPaste: (event: ClipboardEvent) => void
  onBackspaceAtStart: () => void
}

/** Every layer must set the text alike: with no ligature across two colours, and each line in its own direction. */
const layer =
  'wrap-break-word whitespace-pre-wrap text-[1.0625rem]/6.5 [font-variant-ligatures:none] [unicode-bidi:plaintext]'

/**
 * A plain textarea with clear text, over a coloured copy that also gives it its height. Undo, spelling, dictation
 * and input methods are all the browser's own.
 */
export function TextEditor(props: TextEditorProps): ReactNode {
  const { text, analysis, onChange } = props
  const field = useRef<HTMLTextAreaElement>(null)
  const mentions = useMentions({ field, text, accountId: props.accountId, onChange })

  function keyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing || props.readOnly) return
    mentions.keyDown(event)
    if (event.key === 'Backspace' && event.currentTarget.selectionEnd === 0) {
      event.preventDefault()
      props.onBackspaceAtStart()
    }
  }

  return (
    <div className="relative">
      <div
        aria-hidden
        dir="auto"
        className={clsx(layer, 'forced-colors:invisible', props.roomy && 'min-h-28 md:min-h-40')}
      >
        {toRuns(text, analysis).map(({ start, text: run, linked, over }) =>
          over ? (
            <mark key={start} className="bg-danger-soft text-danger">
              {run}
            </mark>
          ) : (
            <span key={start} className={clsx(linked && 'text-accent')}>
              {run}
            </span>
          ),
        )}
        {/* Without it, a line break at the very end would add no line. */}
        <br />
      </div>
      <textarea
        ref={field}
        dir="auto"
        aria-label={props.label}
        aria-describedby={props.describedBy}
        aria-invalid={analysis.overflowAt !== null}
        placeholder={props.placeholder}
        readOnly={props.readOnly}
        value={text}
        onChange={(event) => onChange(event.target.value.toWellFormed().replaceAll('\0', ''))}
        onKeyDown={keyDown}
        onPaste={props.onPaste}
        className={clsx(
          layer,
          'absolute inset-0 size-full resize-none overflow-hidden text-transparent caret-ink outline-none selection:bg-accent/25',
        )}
        {...mentions.fieldProps}
      />
      {mentions.list && (
        // An unseen copy of the text up to the caret puts the list under the caret's line.
        <div className={clsx(layer, 'invisible absolute inset-x-0 top-0 z-10')}>
          {text.slice(0, mentions.caret)}
          {mentions.list}
        </div>
      )}
    </div>
  )
}
