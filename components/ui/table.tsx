import type { ReactNode } from 'react'

interface TableProps {
  label: string
  /** A column named "Actions" shows no heading. */
  columns: readonly string[]
  /** Plain `<tr>` and `<td>` elements. */
  children: ReactNode
}

export function Table({ label, columns, children }: TableProps): ReactNode {
  return (
    <section
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a table wider than the screen must scroll by keyboard
      tabIndex={0}
      aria-label={label}
      className="relative overflow-x-auto rounded-card border bg-surface shadow-card"
    >
      <table className="w-full text-left text-sm">
        <thead className="text-muted text-xs">
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col" className="whitespace-nowrap px-4 py-2.5 font-semibold">
                <span className={column === 'Actions' ? 'sr-only' : undefined}>{column}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="*:border-t [&_td]:px-4 [&_td]:py-3">{children}</tbody>
      </table>
    </section>
  )
}
