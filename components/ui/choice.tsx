'use client'

import { Switch as BaseSwitch } from '@base-ui/react/switch'
import clsx from 'clsx'
import { Check } from 'lucide-react'
import { type ReactNode, useId } from 'react'

interface ChoiceProps {
  label: ReactNode
  hint?: ReactNode
  checked: boolean
  onChange: (checked: boolean) => void
  disabled?: boolean
  className?: string
}

export function Checkbox({
  label,
  hint,
  hideLabel = false,
  onChange,
  className,
  ...props
}: ChoiceProps & { hideLabel?: boolean }): ReactNode {
  const hintId = useId()
  return (
    <div className={clsx('text-sm', className)}>
      <label className="relative flex min-h-6 min-w-6 cursor-pointer items-center gap-2.5 has-disabled:cursor-default">
        <input
          type="checkbox"
          aria-describedby={hint ? hintId : undefined}
          onChange={(event) => onChange(event.target.checked)}
          className="peer size-4.5 shrink-0 cursor-[inherit] appearance-none rounded-[5px] border border-muted/70 bg-surface checked:border-accent checked:bg-accent disabled:opacity-50"
          {...props}
        />
        <Check
          strokeWidth={3.5}
          className="pointer-events-none invisible absolute left-0.75 size-3 text-on-accent peer-checked:visible"
        />
        <span className={hideLabel ? 'sr-only' : 'min-w-0 font-medium'}>{label}</span>
      </label>
      {hint && (
        <p id={hintId} className="pl-7 text-muted">
          {hint}
        </p>
      )}
    </div>
  )
}

export function Switch({ label, hint, onChange, className, ...props }: ChoiceProps): ReactNode {
  const id = useId()
  return (
    <div className={clsx('flex items-center justify-between gap-4 text-sm', className)}>
      <div className="min-w-0">
        <label htmlFor={id} className="cursor-pointer font-medium">
          {label}
        </label>
        {hint && <p className="text-muted">{hint}</p>}
      </div>
      <BaseSwitch.Root
        id={id}
        nativeButton
        render={<button type="button" />}
        onCheckedChange={(checked) => onChange(checked)}
        className="flex h-6 w-10 shrink-0 rounded-full bg-line-strong p-0.5 data-checked:bg-accent data-disabled:opacity-50"
        {...props}
      >
        <BaseSwitch.Thumb className="size-5 rounded-full bg-white shadow-card data-checked:translate-x-4 data-checked:bg-on-accent motion-safe:transition-transform" />
      </BaseSwitch.Root>
    </div>
  )
}
