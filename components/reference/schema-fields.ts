import { type ApiDocument, nameInRef, type Schema } from './document'

export interface SchemaField {
  name: string
  required: boolean
  schema: Schema
}

/** Such as `string[]`, `Post` or `"asc" | "desc"`. */
export function typeName(schema: Schema): string {
  if (schema.$ref) return nameInRef(schema.$ref)
  if (schema.anyOf) return [...new Set(schema.anyOf.map(typeName))].join(' | ')
  const values = schema.const === undefined ? schema.enum : [schema.const]
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ')
  if (schema.items) {
    const item = typeName(schema.items)
    return item.includes('|') ? `(${item})[]` : `${item}[]`
  }
  return schema.format ?? [schema.type ?? 'any'].flat().join(' | ')
}

/** The fields of the object that a schema is, lists, or may be. */
export function fieldsOf(document: ApiDocument, schema: Schema | undefined): SchemaField[] {
  if (!schema) return []
  if (schema.$ref) return fieldsOf(document, document.components.schemas[nameInRef(schema.$ref)])
  if (schema.anyOf) return schema.anyOf.flatMap((option) => fieldsOf(document, option))
  if (schema.items) return fieldsOf(document, schema.items)
  return Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    name,
    // A field with a default may be left out.
    required: (schema.required?.includes(name) ?? false) && field.default === undefined,
    schema: field,
  }))
}
