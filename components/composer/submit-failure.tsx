import type { ReactNode } from 'react'
import { Banner } from '@/components/ui/banner'
import type { Problem } from '@/lib/client'
import type { FieldError } from '@/lib/contract/problems'
import type { SessionState } from './draft/session'
import type { Obstacle } from './model/obstacle'

export function SubmitFailure({ obstacle, state }: { obstacle?: Obstacle; state: SessionState }): ReactNode {
  const { submitFailure: failure, conflict } = state
  if (conflict) return <Banner tone="warning">Choose which version to keep before you post.</Banner>
  if (obstacle) return <Banner tone="danger">{obstacle.message}</Banner>
  if (failure === 'offline') {
    return (
      <Banner tone="danger">Tidings could not be reached, so nothing was sent just now. Try again.</Banner>
    )
  }
  if (failure === 'unanswered') {
    return (
      <Banner tone="warning">
        No answer came back, so Tidings is checking whether it arrived. You can try again: it cannot go out
        twice.
      </Banner>
    )
  }
  return failure && <Banner tone="danger">{describeProblem(failure)}</Banner>
}

/** The API names fields as a program sends them. People know parts and files by their number. */
export function describeProblem({ errors, message }: Problem): string {
  return errors?.length ? errors.map(describeFieldError).join(' ') : message
}

function describeFieldError({ path, message }: FieldError): string {
  const [, part, file] = /^(?:thread\.(\d+)\.?)?(?:media\.(\d+))?/.exec(path) ?? []
  const places = [part && `Part ${Number(part) + 2}`, file && `${part ? 'file' : 'File'} ${Number(file) + 1}`]
  const place = places.filter(Boolean).join(', ')
  return place ? `${place}: ${message}` : message
}
