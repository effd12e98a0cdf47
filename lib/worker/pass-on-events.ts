import { setImmediate } from 'node:timers/promises'
import type { Context } from '@/lib/context'
import { passOnEvents } from '@/lib/services/events/pass-on'

export async function passOnAllEvents(ctx: Context): Promise<void> {
  while (!ctx.stopping.aborted && (await passOnEvents(ctx)) > 0) await setImmediate()
}
