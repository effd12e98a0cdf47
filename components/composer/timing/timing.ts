import { isSeriesId } from '@/components/posts/post-rules'
import type { Recurrence } from '@/lib/contract/series'
import { HOUR } from '@/lib/core/durations'
import { toClockTime, userTimeZone } from '@/lib/web/time'
import type { Settings } from '../model/composition'

export type Mode = 'now' | 'slot' | 'at' | 'repeat'
export type Timing = Pick<Settings, 'publishAt' | 'slot' | 'recurrence'>

export function modeOf({ publishAt, slot, recurrence }: Timing): Mode {
  if (recurrence) return 'repeat'
  if (publishAt) return 'at'
  return slot ? 'slot' : 'now'
}

/** Clears what belongs to the other modes, and starts from what was chosen `before`. */
export function timingFor(mode: Mode, before: Timing): Timing {
  const publishAt = before.publishAt ?? nextRoundHour()
  const recurrence: Recurrence = before.recurrence ?? {
    start: toClockTime(publishAt),
    timeZone: userTimeZone(),
    frequency: 'weekly',
  }
  return {
    publishAt: mode === 'at' ? publishAt : undefined,
    slot: mode === 'slot' ? 'next' : undefined,
    recurrence: mode === 'repeat' ? recurrence : undefined,
  }
}

export function submitLabel(settings: Settings): string {
  const labels = {
    now: 'Publish now',
    slot: 'Add to queue',
    at: settings.replaces ? 'Save changes' : 'Schedule',
    repeat: isSeriesId(settings.replaces) ? 'Save changes' : 'Start repeating',
  }
  return labels[modeOf(settings)]
}

/** At least half an hour away, which leaves time to write. */
function nextRoundHour(): string {
  const time = new Date(Date.now() + 1.5 * HOUR)
  time.setMinutes(0, 0, 0)
  return time.toISOString()
}
