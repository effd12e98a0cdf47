import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@/lib/context'
import type { TargetStatus } from '@/lib/contract/post'
import { SECOND } from '@/lib/core/durations'
import { nextStep, type Step } from '@/lib/core/next-step'
import { defer } from './defer'
import { type Delivery, loadDeliveries, situationOf } from './delivery'
import { hold } from './hold'
import { HEAD_START, releaseLease } from './leases'
import { prepare } from './prepare'
import { readBack } from './read-back'
import { settle } from './settle'
import { warmUp } from './warm-up'
import { write } from './write'

/** Short waits can follow each other without end, and a caller may be waiting. */
const LONGEST_STAY = 15 * SECOND
/** With less left, a connection would hardly be open before the write needs it. */
const WARM_UP_TIME = 250

/**
 * The publisher: publishing now, the worker and the scheduler route all come through here. It takes a leased
 * target as far as it can go without a long wait, or with waits that end before `stayUntil`.
 */
export function publish(ctx: Context, delivery: Delivery, stayUntil = 0): Promise<TargetStatus> {
  return ctx.courier.carry(ctx, delivery.target, () => followSteps(ctx, delivery, stayUntil))
}

async function followSteps(ctx: Context, first: Delivery, stayUntil: number): Promise<TargetStatus> {
  const { id, dueAt } = first.target
  const leave = async (wakeAt: number): Promise<TargetStatus> => {
    await releaseLease(ctx.db, ctx.courier.id, id, new Date(wakeAt))
    return 'pending'
  }

  const leaveAfter = Math.max(stayUntil, Date.now() + LONGEST_STAY)
  let delivery = first
  let justReadAbsent = false
  while (delivery.target.status === 'pending') {
    if (ctx.stopping.aborted) return leave(Date.now())
    const step = nextStep(situationOf(delivery, justReadAbsent))
    justReadAbsent = false

    if (step.do === 'sleep') {
      const wait = step.until - Date.now()
      const untilDue = step.until === dueAt.getTime()
      const worthStaying = step.until < stayUntil && delivery.account.status === 'connected'
      if (wait > HEAD_START && !worthStaying) return leave(step.until - HEAD_START)
      if (step.until > leaveAfter && !untilDue) return leave(step.until)
      if (untilDue && wait > WARM_UP_TIME) warmUp(ctx, delivery.account)
      await sleep(Math.min(Math.max(wait, 1), HEAD_START))
      // The claim checks all that may have changed meanwhile, so the due instant is spared a read.
      if (untilDue) continue
    } else {
      const result = await take(ctx, delivery, step)
      if (result === 'held') return 'pending'
      if (result === 'published') return result
      justReadAbsent = result === 'absent'
      if (justReadAbsent) continue
    }
    ;[delivery = delivery] = await loadDeliveries(ctx.db, [id])
  }
  return delivery.target.status
}

/** Any result but these three says only that the target's row may have changed. */
type StepResult = 'published' | 'absent' | 'held' | 'changed'

async function take(
  ctx: Context,
  delivery: Delivery,
  step: Exclude<Step, { do: 'sleep' }>,
): Promise<StepResult> {
  switch (step.do) {
    case 'prepare':
      await prepare(ctx, delivery)
      return 'changed'
    case 'write':
      return write(ctx, delivery)
    case 'read':
      return readBack(ctx, delivery)
    case 'hold':
      return hold(ctx, delivery.target)
    case 'defer':
      await defer(ctx, delivery.target, step.until, step.error)
      return 'changed'
    case 'fail':
      await settle(ctx, [{ target: delivery.target, error: step.error }])
      return 'changed'
  }
}
