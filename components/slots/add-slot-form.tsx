import { Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { WeekdayPicker } from '@/components/composer/timing/weekday-picker'
import { Button } from '@/components/ui/button'
import { Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { WORKING_DAYS } from '@/lib/web/weekdays'

export function AddSlotForm({ onAdd }: { onAdd: (weekdays: number[], time: string) => void }): ReactNode {
  const [weekdays, setWeekdays] = useState(WORKING_DAYS)
  const [time, setTime] = useState('09:00')
  return (
    <Form onSubmit={() => onAdd(weekdays, time)} error={null}>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-3">
        <div className="grow-2 basis-72">
          <WeekdayPicker value={weekdays} onChange={setWeekdays} />
        </div>
        <div className="grow basis-32">
          <Input
            type="time"
            aria-label="Time"
            required
            value={time}
            onChange={({ target }) => setTime(target.value)}
          />
        </div>
        <Button type="submit" variant="primary" icon={Plus} disabled={weekdays.length === 0}>
          Add time
        </Button>
      </div>
    </Form>
  )
}
