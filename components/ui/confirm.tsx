'use client'

import { createContext, type ReactNode, use, useCallback, useState } from 'react'
import { Button } from './button'
import { Dialog, DialogActions } from './dialog'

interface Question {
  title: string
  description: string
  /** The label of the button that agrees, such as "Revoke key". */
  action: string
  danger?: boolean
}

type Confirm = (question: Question) => Promise<boolean>

const ConfirmContext = createContext<Confirm>(async () => false)

export function useConfirm(): Confirm {
  return use(ConfirmContext)
}

export function ConfirmHost({ children }: { children: ReactNode }): ReactNode {
  const [asked, setAsked] = useState<Question & { resolve: (agreed: boolean) => void }>()
  const confirm = useCallback<Confirm>(
    (question) => new Promise((resolve) => setAsked({ ...question, resolve })),
    [],
  )

  function answer(agreed: boolean): void {
    asked?.resolve(agreed)
    setAsked(undefined)
  }

  return (
    <ConfirmContext value={confirm}>
      {children}
      {asked && (
        <Dialog title={asked.title} description={asked.description} onClose={() => answer(false)}>
          <DialogActions>
            <Button onClick={() => answer(false)}>Go back</Button>
            <Button variant={asked.danger ? 'danger' : 'primary'} onClick={() => answer(true)}>
              {asked.action}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </ConfirmContext>
  )
}
