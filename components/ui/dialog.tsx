'use client'

import { Dialog as BaseDialog } from '@base-ui/react/dialog'
import clsx from 'clsx'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, IconButton } from './button'

interface DialogProps {
  /** Leave it out to show the dialog for as long as it is rendered. */
  open?: boolean
  onClose: () => void
  title: string
  description?: ReactNode
  wide?: boolean
  children: ReactNode
}

/** A sheet on a phone, a centred panel elsewhere. A stray click outside does not close it and lose a form. */
export function Dialog({ open = true, onClose, title, description, wide, children }: DialogProps): ReactNode {
  return (
    <BaseDialog.Root open={open} onOpenChange={onClose} disablePointerDismissal>
      <BaseDialog.Portal>
        <BaseDialog.Backdrop forceRender className="fixed inset-0 bg-black/45" />
        <BaseDialog.Viewport className="fixed inset-0 flex items-end justify-center sm:items-center sm:p-6">
          <BaseDialog.Popup
            className={clsx(
              'relative flex max-h-[92dvh] w-full flex-col gap-5 overflow-y-auto rounded-t-card border border-edge bg-surface p-5 shadow-float outline-none motion-safe:duration-150 data-starting-style:translate-y-3 motion-safe:transition-[translate] sm:rounded-card sm:p-6',
              wide ? 'sm:max-w-2xl' : 'sm:max-w-md',
            )}
          >
            <div className="pr-8">
              <BaseDialog.Title className="wrap-anywhere font-display font-semibold text-xl">
                {title}
              </BaseDialog.Title>
              {description && (
                <BaseDialog.Description className="mt-1.5 text-muted text-sm">
                  {description}
                </BaseDialog.Description>
              )}
            </div>
            {children}
            <BaseDialog.Close
              render={<IconButton icon={X} label="Close" size="sm" className="absolute top-4 right-4" />}
            />
          </BaseDialog.Popup>
        </BaseDialog.Viewport>
      </BaseDialog.Portal>
    </BaseDialog.Root>
  )
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap justify-end gap-2 max-sm:*:grow">{children}</div>
}

/** Ends a dialog that has nothing to submit. */
export function DialogDone(): ReactNode {
  return (
    <DialogActions>
      <BaseDialog.Close render={<Button variant="primary">Done</Button>} />
    </DialogActions>
  )
}
