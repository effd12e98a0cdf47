import { Clock, Copy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { TimeZoneField } from '@/components/posts/time-zone-field'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { EmptyState } from '@/components/ui/states'
import { toast } from '@/components/ui/toast'
import type { SlotSchedule } from '@/lib/contract/slots'
import { countOf, formatList } from '@/lib/core/format'
import { formatClock } from '@/lib/web/time'
import { WORKING_DAYS } from '@/lib/web/weekdays'
import { useAccounts, useCanWrite } from '@/lib/web/workspace'
import { AddSlotForm } from './add-slot-form'
import { CopyDialog } from './copy-dialog'
import { SlotWeek } from './slot-week'
import { useEditedSchedule } from './use-schedules'
import { type WeeklySlot, withSlots } from './weekly-slots'

const STARTING_TIMES = ['09:00', '12:30', '17:00']

interface ScheduleEditorProps {
  stored: SlotSchedule
  /** Stands beside the zone. */
  accountField: ReactNode
}

/** One account's week. Each change is saved as it is made. */
export function ScheduleEditor({ stored, accountField }: ScheduleEditorProps): ReactNode {
  const canWrite = useCanWrite()
  const hasOthers = useAccounts().length > 1
  const [schedule, save] = useEditedSchedule(stored)
  const [copying, setCopying] = useState(false)
  const { slots, timeZone } = schedule
  const setSlots = (next: WeeklySlot[]): void => save({ ...schedule, slots: next })

  function clear(): void {
    setSlots([])
    toast('Slots cleared', { action: { label: 'Undo', onClick: () => setSlots(slots) } })
  }

  return (
    <>
      <Card className="flex flex-col gap-4 p-4">
        <div className="grid gap-3 sm:grid-cols-2">
          {accountField}
          <TimeZoneField
            value={timeZone}
            disabled={!canWrite}
            onChange={(zone) => save({ ...schedule, timeZone: zone })}
          />
        </div>
        {canWrite && <AddSlotForm onAdd={(weekdays, time) => setSlots(withSlots(slots, weekdays, [time]))} />}
      </Card>
      {slots.length === 0 ? (
        <EmptyState
          icon={Clock}
          title="No slots yet"
          description={
            canWrite
              ? `Add times above, or start with weekdays at ${formatList(STARTING_TIMES.map(formatClock))}.`
              : 'An editor or an owner can add them.'
          }
          action={
            canWrite && (
              <Button onClick={() => setSlots(withSlots([], WORKING_DAYS, STARTING_TIMES))}>
                Use these times
              </Button>
            )
          }
        />
      ) : (
        <>
          <SlotWeek
            slots={slots}
            onRemove={canWrite ? (slot) => setSlots(slots.filter((each) => each !== slot)) : undefined}
          />
          <div className="flex flex-wrap items-center gap-2">
            <p role="status" className="grow px-1 text-muted text-sm">
              {countOf(slots.length, 'slot')} a week
            </p>
            {canWrite && (
              <Button size="sm" variant="ghost" onClick={clear}>
                Clear all
              </Button>
            )}
            {canWrite && hasOthers && (
              <Button size="sm" icon={Copy} onClick={() => setCopying(true)}>
                Copy to other accounts
              </Button>
            )}
          </div>
        </>
      )}
      {copying && <CopyDialog schedule={schedule} onClose={() => setCopying(false)} />}
    </>
  )
}
