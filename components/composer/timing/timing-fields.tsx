import { type ReactNode, useRef, useState } from 'react'
import { DateTimeField } from '@/components/posts/date-time-field'
import { isSeriesId } from '@/components/posts/post-rules'
import { Segmented } from '@/components/ui/segmented'
import { useComposer } from '../composer-context'
import type { Settings } from '../model/composition'
import { changeSettings } from '../model/edits'
import { NextSlot } from './next-slot'
import { RecurrenceFields } from './recurrence-fields'
import { type Mode, modeOf, type Timing, timingFor } from './timing'

const modes = [
  { value: 'now', label: 'Now' },
  { value: 'slot', label: 'Next slot' },
  { value: 'at', label: 'Later' },
  { value: 'repeat', label: 'Repeat' },
] as const

export function TimingFields({ settings }: { settings: Settings }): ReactNode {
  const { publishAt, recurrence, replaces, accountIds } = settings
  const { edit } = useComposer()
  // The arrow keys pass through every mode, which must not cost the time or the rule that was set.
  const chosen = useRef<Timing>({})
  const mode = modeOf(settings)

  function switchTo(next: Mode): void {
    chosen.current = {
      publishAt: publishAt ?? chosen.current.publishAt,
      recurrence: recurrence ?? chosen.current.recurrence,
    }
    edit(changeSettings(timingFor(next, chosen.current)))
  }

  return (
    <div className="flex flex-col gap-3">
      <h2 className="-mb-1 font-semibold text-sm">When</h2>
      {!isSeriesId(replaces) && (
        <Segmented
          label="When"
          className="*:px-2!"
          options={modes.filter(({ value }) => !replaces || value !== 'repeat')}
          value={mode}
          onChange={switchTo}
        />
      )}
      {mode === 'slot' && <NextSlot accountIds={accountIds} />}
      {mode === 'at' && publishAt && (
        <ExactTime value={publishAt} onChange={(to) => edit(changeSettings({ publishAt: to }))} />
      )}
      {recurrence && (
        <RecurrenceFields value={recurrence} onChange={(to) => edit(changeSettings({ recurrence: to }))} />
      )}
    </div>
  )
}

/** A draft with no time would publish now, so it keeps the last one while the field, which is required, is unfinished. */
function ExactTime({ value, onChange }: { value: string; onChange: (instant: string) => void }): ReactNode {
  const [isUnfinished, setIsUnfinished] = useState(false)
  return (
    <DateTimeField
      value={isUnfinished ? null : value}
      error={!isUnfinished && Date.parse(value) < Date.now() ? 'That time has passed.' : undefined}
      onChange={(instant) => {
        setIsUnfinished(instant === null)
        if (instant) onChange(instant)
      }}
    />
  )
}
