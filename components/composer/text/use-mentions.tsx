import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useId,
  useState,
} from 'react'
import { mentionAt } from '../model/mention'
import { HandleList } from './handle-list'
import { useHandleSuggestions } from './use-handle-suggestions'

interface MentionsInput {
  field: RefObject<HTMLTextAreaElement | null>
  text: string
  accountId: string | undefined
  onChange: (text: string) => void
}

interface Mentions {
  caret: number | undefined
  list: ReactNode
  fieldProps: ComponentProps<'textarea'>
  keyDown: (event: KeyboardEvent) => void
}

/** Offers handles while a mention is typed. The focus stays in the text throughout. */
export function useMentions({ field, text, accountId, onChange }: MentionsInput): Mentions {
  const listId = useId()
  const [caret, setCaret] = useState<number>()
  const [dismissedAt, setDismissedAt] = useState<number>()
  const [highlighted, setHighlighted] = useState<string>()
  const found = caret === undefined ? undefined : mentionAt(text, caret)
  const mention = found?.start === dismissedAt ? undefined : found
  const suggestions = useHandleSuggestions(accountId, mention?.query)
  const active = Math.max(
    suggestions.findIndex(({ handle }) => handle === highlighted),
    0,
  )
  const isOpen = suggestions.length > 0

  function choose(handle: string): void {
    if (!mention || !field.current) return
    const end = mention.end + (text[mention.end] === ' ' ? 1 : 0)
    field.current.setRangeText(`@${handle} `, mention.start, end, 'end')
    onChange(field.current.value)
    setCaret(undefined)
  }

  function keyDown(event: KeyboardEvent): void {
    const current = suggestions[active]
    if (!current || event.ctrlKey || event.metaKey || event.shiftKey) return
    const step = (by: number): void =>
      setHighlighted(suggestions.at((active + by) % suggestions.length)?.handle)
    const action = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      Enter: () => choose(current.handle),
      Tab: () => choose(current.handle),
      Escape: () => setDismissedAt(mention?.start),
    }[event.key]
    if (action) event.preventDefault()
    action?.()
  }

  return {
    caret,
    keyDown,
    list: isOpen && <HandleList id={listId} suggestions={suggestions} active={active} onChoose={choose} />,
    fieldProps: {
      'aria-autocomplete': 'list',
      'aria-controls': isOpen ? listId : undefined,
      'aria-activedescendant': isOpen ? `${listId}-${active}` : undefined,
      onInput: ({ currentTarget }) => {
        setCaret(currentTarget.selectionEnd)
        if (!found) setDismissedAt(undefined)
      },
      // Only typing opens the list: the arrow keys must be able to pass through a finished mention.
      onSelect: ({ currentTarget }) =>
        setCaret((typedAt) => (typedAt === currentTarget.selectionStart ? typedAt : undefined)),
      onBlur: () => setCaret(undefined),
    },
  }
}
