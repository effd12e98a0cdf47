'use client'

import { Toast } from '@base-ui/react/toast'
import { CircleAlert, CircleCheck, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, IconButton } from './button'

const SHOWN_MS = 5_000
const SHOWN_TO_ACT_MS = 10_000

const manager = Toast.createToastManager()

interface ToastOptions {
  description?: string
  /** Offered for ten seconds, and for as long as the pointer or the focus rests on it. */
  action?: { label: string; onClick: () => void }
}

export function toast(title: string, { description, action }: ToastOptions = {}): void {
  const id = manager.add({
    title,
    description,
    timeout: action ? SHOWN_TO_ACT_MS : SHOWN_MS,
    actionProps: action && {
      children: action.label,
      onClick: () => {
        manager.close(id)
        action.onClick()
      },
    },
  })
}

export function toastError(title: string, error: Error): void {
  manager.add({ title, description: error.message, type: 'error', timeout: SHOWN_TO_ACT_MS })
}

export function Toaster(): ReactNode {
  return (
    <Toast.Provider toastManager={manager}>
      <Toast.Viewport className="fixed inset-x-3 z-10 flex flex-col gap-2 outline-none max-lg:top-3 sm:left-auto sm:w-96 lg:right-6 lg:bottom-6 lg:flex-col-reverse">
        <ToastList />
      </Toast.Viewport>
    </Toast.Provider>
  )
}

function ToastList(): ReactNode {
  return Toast.useToastManager().toasts.map((item) => (
    <Toast.Root
      key={item.id}
      toast={item}
      className="flex items-start gap-2.5 rounded-xl border border-line-strong/70 bg-surface py-2 pr-2 pl-3.5 shadow-float motion-safe:duration-150 data-limited:hidden data-starting-style:translate-y-3 motion-safe:transition-[translate]"
    >
      {item.type === 'error' ? (
        <CircleAlert className="mt-2 size-4 shrink-0 text-danger" />
      ) : (
        <CircleCheck className="mt-2 size-4 shrink-0 text-success" />
      )}
      <div className="wrap-anywhere min-w-0 flex-1 py-1.5 text-sm">
        <Toast.Title render={<p />} className="font-semibold" />
        <Toast.Description className="text-muted" />
      </div>
      <Toast.Action render={<Button size="sm" />} />
      <IconButton icon={X} label="Close notification" size="sm" onClick={() => manager.close(item.id)} />
    </Toast.Root>
  ))
}
