import type { ReactNode } from 'react'
import { AccountPicker } from '@/components/posts/account-picker'
import { TimeZoneField } from '@/components/posts/time-zone-field'
import { Field, Select } from '@/components/ui/field'
import { type DateOrder, dateOrders, type ImportResult } from '@/lib/contract/imports'
import { ColumnMapping } from './column-mapping'
import type { Choices } from './use-preview'

export const dateOrderNames: Record<DateOrder, string> = { dmy: 'Day first', mdy: 'Month first' }

interface ReadingOptionsProps {
  choices: Choices
  /** The last preview, if there has been one. */
  layout: ImportResult | undefined
  onChange: (change: Partial<Choices>) => void
}

export function ReadingOptions({ choices, layout, onChange }: ReadingOptionsProps): ReactNode {
  const dateOrder = choices.dateOrder ?? layout?.dateOrder
  const sheets = layout?.sheet ? [layout.sheet, ...layout.otherSheets].sort() : []
  return (
    <div className="flex flex-col gap-4 border-t p-4">
      <div className="flex flex-col gap-1.5 text-sm">
        <p className="font-semibold">Accounts</p>
        <AccountPicker value={choices.accountId} onChange={(accountId) => onChange({ accountId })} />
        <p className="text-muted">For rows that name none.</p>
      </div>
      <div className="grid gap-3 sm:grid-cols-2 xl:grid-cols-3">
        <TimeZoneField
          value={choices.timeZone}
          hint="For times that name none."
          onChange={(timeZone) => onChange({ timeZone })}
        />
        {dateOrder && (
          <Field label="Date order" hint={`03/04 is ${dateOrder === 'dmy' ? '3 April' : 'March 4'}.`}>
            <Select
              value={dateOrder}
              onChange={({ target }) => onChange({ dateOrder: target.value as DateOrder })}
            >
              {dateOrders.map((order) => (
                <option key={order} value={order}>
                  {dateOrderNames[order]}
                </option>
              ))}
            </Select>
          </Field>
        )}
        {sheets.length > 1 && (
          <Field label="Sheet">
            <Select
              value={choices.sheet ?? layout?.sheet ?? ''}
              onChange={({ target }) =>
                onChange({ sheet: target.value, column: undefined, headerRow: undefined })
              }
            >
              {sheets.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
        )}
      </div>
      {layout && <ColumnMapping key={layout.sheet} layout={layout} choices={choices} onChange={onChange} />}
    </div>
  )
}
