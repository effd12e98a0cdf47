import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { Field, Input, Select } from '@/components/ui/field'
import {
  type ImportField,
  type ImportResult,
  importFields,
  repeatableImportFields,
} from '@/lib/contract/imports'
import type { Choices } from './use-preview'

const fieldNames: Record<ImportField, string> = {
  text: 'Text',
  publishAt: 'Date, or date and time',
  time: 'Time of day',
  timeZone: 'Time zone',
  id: 'Your own id',
  account: 'Account',
  media: 'Image or video URL',
  alt: 'Alt text',
  link: 'Link',
  thread: 'Further part of a thread',
  ignore: 'Leave out',
}

interface ColumnMappingProps {
  /** How the server last read the file. */
  layout: Pick<ImportResult, 'columns' | 'headerRow'>
  choices: Choices
  onChange: (change: Partial<Choices>) => void
}

export function ColumnMapping({
  layout: { columns, headerRow },
  choices,
  onChange,
}: ColumnMappingProps): ReactNode {
  const fields = columns.map(({ field }, index) => choices.column?.[index] ?? field)
  const used = columns.filter((_, index) => fields[index] !== 'ignore')

  /** A field that only one column can hold leaves the column that had it. */
  function assign(position: number, field: ImportField): void {
    const others = fields.map((each) =>
      each === field && !repeatableImportFields.includes(field) ? 'ignore' : each,
    )
    onChange({ column: others.with(position, field), headerRow })
  }

  return (
    <Disclosure
      defaultOpen={!fields.includes('text')}
      summaryClassName="text-sm"
      summary={
        <>
          <span className="font-semibold">Columns</span>
          <span className="truncate text-muted">
            {used.length} of {columns.length} in use
            {used.length > 0 && `: ${used.map(({ header }) => header).join(', ')}`}
          </span>
        </>
      }
    >
      <div className="mt-3 grid gap-x-3 gap-y-4 sm:grid-cols-2 xl:grid-cols-3">
        {columns.map(({ header, sample }, index) => (
          <Field
            key={index}
            label={header}
            hint={<span className="block truncate">{sample || 'Empty'}</span>}
            className="[&_label]:truncate"
          >
            <Select
              value={fields[index]}
              onChange={({ target }) => assign(index, target.value as ImportField)}
            >
              {importFields.map((field) => (
                <option key={field} value={field}>
                  {fieldNames[field]}
                </option>
              ))}
            </Select>
          </Field>
        ))}
        <Field label="Header row" hint="0 if the file has none.">
          <Input
            type="number"
            min={0}
            defaultValue={headerRow}
            onChange={({ target }) => {
              if (target.value && target.validity.valid)
                onChange({ headerRow: target.valueAsNumber, column: undefined })
            }}
          />
        </Field>
      </div>
    </Disclosure>
  )
}
