import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import type { ApiDocument } from './document'
import { Prose } from './prose'
import { fieldsOf, type SchemaField, typeName } from './schema-fields'

interface FieldListProps {
  document: ApiDocument
  fields: SchemaField[]
  /** A request marks what must be there, and an answer what may be missing. */
  mark: 'required' | 'optional'
}

export function FieldList({ document, fields, mark }: FieldListProps): ReactNode {
  return (
    <ul className="divide-y">
      {fields.map(({ name, required, schema }) => {
        const inner = fieldsOf(document, schema)
        return (
          <li key={name} className="wrap-anywhere flex flex-col gap-1 py-2 text-sm">
            <p className="flex flex-wrap items-baseline gap-x-2.5">
              <code className="font-mono font-semibold">{name}</code>
              <span className="font-mono text-muted text-xs">
                {typeName(schema)}
                {schema.default !== undefined && ` = ${JSON.stringify(schema.default)}`}
              </span>
              {required === (mark === 'required') && (
                <span className="font-semibold text-accent text-xs">{mark}</span>
              )}
            </p>
            {schema.description && (
              <p className="text-muted">
                <Prose text={schema.description} />
              </p>
            )}
            {inner.length > 0 && (
              <Disclosure summary={<span className="text-muted text-xs">Fields of {name}</span>}>
                <div className="ml-2 border-l pl-4">
                  <FieldList document={document} fields={inner} mark={mark} />
                </div>
              </Disclosure>
            )}
          </li>
        )
      })}
    </ul>
  )
}
