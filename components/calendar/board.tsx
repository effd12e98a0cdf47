import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { useBulkActions } from '@/components/queue/use-bulk-actions'
import { useCanWrite } from '@/lib/web/workspace'
import { Agenda } from './agenda'
import { DayDialog } from './day-dialog'
import { Grid } from './grid'
import { ItemDialog } from './item-dialog'
import { type Item, isPlanned, type PlannedItem } from './items'
import { composeHref } from './new-post'
import { type Day, dayOf } from './period'
import type { CalendarView } from './use-calendar-view'
import { useFocusOn } from './use-focus-on'
import { useItemActions } from './use-item-actions'

/** One period in the chosen view, with the dialogs that open from it. */
export function Board({ day, layout, filters, items }: CalendarView & { items: Item[] }): ReactNode {
  const router = useRouter()
  const canWrite = useCanWrite()
  const { move, skip } = useItemActions()
  const bulk = useBulkActions()
  const [openDay, setOpenDay] = useState<Day>()
  const [openItem, setOpenItem] = useState<PlannedItem>()
  const [movedKey, setMovedKey] = useState<string>()
  useFocusOn(movedKey)

  function compose(at: string, accountIds = filters.accountId ? [filters.accountId] : []): void {
    if (canWrite) router.push(composeHref(at, accountIds))
  }

  function open(item: Item): void {
    if (!isPlanned(item)) compose(item.at, item.accountIds)
    else if (!item.moving) setOpenItem(item)
  }

  async function moveOpenItem(item: PlannedItem, publishAt: string): Promise<void> {
    setOpenDay(undefined)
    setMovedKey((await move(item, publishAt)) ?? item.key)
  }

  const itemDialog = openItem && (
    <ItemDialog
      item={openItem}
      onMove={(publishAt) => moveOpenItem(openItem, publishAt)}
      onSkip={() => skip(openItem)}
      onClose={() => setOpenItem(undefined)}
    />
  )

  return (
    <>
      {layout.view === 'list' ? (
        <Agenda key={day} items={items} onOpen={open} />
      ) : (
        <Grid
          key={`${layout.view} ${layout.narrow}`}
          day={day}
          layout={layout}
          items={items}
          onOpenItem={open}
          onOpenDay={setOpenDay}
          onCompose={compose}
          onMove={move}
        />
      )}
      {openDay ? (
        <DayDialog
          day={openDay}
          items={items.filter(({ at }) => dayOf(at) === openDay)}
          onOpen={open}
          onCompose={compose}
          onMove={bulk.move.mutate}
          onClose={() => setOpenDay(undefined)}
        >
          {itemDialog}
        </DayDialog>
      ) : (
        itemDialog
      )}
    </>
  )
}
