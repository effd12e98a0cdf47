import { type ChangeEvent, useState } from 'react'

interface Fields<Name extends string> {
  values: Record<Name, string>
  /** The props that tie an `Input` or a `Select` to one of the values. */
  bind: (name: Name) => {
    name: Name
    value: string
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => void
  }
  reset: () => void
}

export function useFields<Name extends string>(initial: Record<Name, string>): Fields<Name> {
  const [values, setValues] = useState(initial)
  return {
    values,
    bind: (name) => ({
      name,
      value: values[name],
      onChange: ({ target: { value } }) => setValues((current) => ({ ...current, [name]: value })),
    }),
    reset: () => setValues(initial),
  }
}
