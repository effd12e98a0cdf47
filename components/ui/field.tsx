'use client'

import clsx from 'clsx'
import { ChevronDown } from 'lucide-react'
import { type ComponentProps, createContext, type ReactNode, use, useId } from 'react'

type ControlAttributes = Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>

const FieldContext = createContext<ControlAttributes>({})

interface FieldProps {
  label: string
  hint?: ReactNode
  error?: string | undefined
  className?: string
  /** One `Input`, `Textarea` or `Select`. */
  children: ReactNode
}

export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId()
  const note = error ?? hint
  const noteId = note ? `${id}-note` : undefined
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className="font-semibold text-sm">
        {label}
      </label>
      <FieldContext value={{ id, 'aria-describedby': noteId, 'aria-invalid': error ? true : undefined }}>
        {children}
      </FieldContext>
      {note && (
        <p
          id={noteId}
          role={error ? 'alert' : undefined}
          className={clsx('text-sm', error ? 'text-danger' : 'text-muted')}
        >
          {note}
        </p>
      )}
    </div>
  )
}

// Phones zoom in on a field whose text is under 16 px.
const control =
  'w-full min-w-0 rounded-control border border-line-strong bg-surface px-3 text-base focus-visible:-outline-offset-1 disabled:bg-subtle disabled:text-muted aria-invalid:border-danger aria-invalid:outline-danger sm:text-[0.9375rem]'

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input {...use(FieldContext)} className={clsx(control, 'h-10', className)} {...props} />
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return <textarea rows={3} {...use(FieldContext)} className={clsx(control, 'py-2', className)} {...props} />
}

/** The browser's own list, which is the best one on a phone. */
export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={clsx('relative block min-w-0', className)}>
      <select
        {...use(FieldContext)}
        className={clsx(control, 'h-10 appearance-none truncate pr-9')}
        {...props}
      />
      <ChevronDown className="pointer-events-none absolute top-3 right-3 size-4 text-muted" />
    </span>
  )
}
