'use client'

import { Copy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from './button'
import { Field, Input } from './field'
import { toast, toastError } from './toast'

async function copy(value: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(value)
    toast('Copied')
  } catch {
    // Browsers offer the clipboard only on HTTPS and localhost.
    toastError('Not copied', new Error('The browser refused. Select the text and copy it yourself.'))
  }
}

export function CopyButton({ value, size }: { value: string; size?: 'sm' | 'md' }): ReactNode {
  return (
    <Button icon={Copy} size={size} onClick={() => copy(value)}>
      Copy
    </Button>
  )
}

export function SecretOnce({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <Field label={label} hint="Copy it now. It is shown only this once.">
      <div className="flex gap-2">
        <Input readOnly value={value} onFocus={(event) => event.target.select()} className="font-mono" />
        <CopyButton value={value} />
      </div>
    </Field>
  )
}
